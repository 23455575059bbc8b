// Where each drop-in answers otherwise than its original, and why. The tests allow
// a difference only where one of these applies, and the manual shows them.
import type { Host } from "../../adapters/mod.ts";
import { isAgent } from "../../detect/agent.ts";
import { detectEmulator } from "../../detect/emulator.ts";
import { detectProvider } from "../../detect/provider.ts";
import { isOff, text, word } from "../../internal/_words.ts";

export interface Difference {
  packages: string[];
  why: string;
  /** Variables that show it, at a terminal on Linux unless said otherwise. */
  example: {
    env: Host["env"];
    platform?: string;
    args?: string[];
    columns?: number;
  };
  applies(host: Host, args: string[], name: string): boolean;
}

const [CI, INTERACTIVE, UNICODE, STD, COLOR, LINKS] = [
  "ci-info",
  "is-interactive",
  "is-unicode-supported",
  "std-env",
  "supports-color",
  "supports-hyperlinks",
];

const has = (...names: string[]) => ({ env }: Host) =>
  names.some((name) => name in env);

/** The markers of a provider that both ci-info and std-env take for a build. */
const KNOWN_TO_BOTH = [
  "GITHUB_ACTIONS",
  "GITLAB_CI",
  "TRAVIS",
  "BUILDKITE",
  "TEAMCITY_VERSION",
];

/** Values of `TERM` that every original knows as well as we do. */
const PLAIN_TERM = /^(dumb|linux|(xterm|screen|tmux)(-256color)?|)$/;

export const DROP_IN_DIFFERENCES: Difference[] = [
  {
    packages: [STD, COLOR, LINKS],
    why:
      "`NO_COLOR`, `NODE_DISABLE_COLORS`, `CLICOLOR` and `CLICOLOR_FORCE` are obeyed for colour, and a flag beats a variable",
    example: {
      env: { CLICOLOR: "0", FORCE_HYPERLINK: "1" },
      args: ["--no-hyperlinks"],
    },
    applies: (host, args) =>
      has("NO_COLOR", "NODE_DISABLE_COLORS", "CLICOLOR", "CLICOLOR_FORCE")(
        host,
      ) ||
      (args.length > 0 && has("FORCE_COLOR", "FORCE_HYPERLINK")(host)),
  },
  {
    packages: [INTERACTIVE, UNICODE, LINKS],
    why:
      "`FORCE_TTY` and `FORCE_UNICODE` are obeyed. A screen reader gets ASCII and no links, and a locale that is not UTF-8 gets ASCII",
    example: {
      env: {
        ACCESSIBLE: "1",
        FORCE_TTY: "1",
        CI: "1",
        WT_SESSION: "1",
        TERM: "xterm",
        TRAVIS: "1",
      },
    },
    applies: (host, _, name) =>
      has("FORCE_TTY")(host) || name !== INTERACTIVE && (
          has(
            "FORCE_UNICODE",
            "ACCESSIBLE",
            "CLI_ACCESSIBLE",
            "INK_SCREEN_READER",
            "GH_ACCESSIBLE_PROMPTER",
            "CLAUDE_AX_SCREEN_READER",
          )(host) ||
          /\.(?!utf-?8)|^iso/i.test(
            host.env.LC_ALL ?? host.env.LC_CTYPE ?? host.env.LANG ?? "",
          )
        ),
  },
  {
    packages: [CI, INTERACTIVE, UNICODE, STD, COLOR, LINKS],
    why:
      "Values are read as people type them, so `CI=0` is off, and the space that cmd.exe leaves does not count",
    example: {
      env: {
        CI: "0",
        FORCE_COLOR: "1 ",
        TERM: "Linux ",
        FORCE_HYPERLINK: "off",
      },
    },
    applies: ({ env }, _, name) =>
      Object.entries(env).some(([variable, value]) =>
        (name === COLOR && variable === "FORCE_COLOR")
          ? !/^(\d|true|false|)$/.test(value!)
          : !value || isOff(value) || value !== text(value) ||
            (variable.endsWith("TERM") && value !== word(value))
      ),
  },
  {
    packages: [COLOR],
    why: "`CI` takes no colour away from a terminal",
    example: { env: { CI: "true" } },
    applies: (host) =>
      has("CI", "TEAMCITY_VERSION")(host) &&
      has("TERM", "COLORTERM", "TERM_PROGRAM")(host),
  },
  {
    packages: [INTERACTIVE, STD, LINKS],
    why:
      "More coding agents are known, and get no prompt, spinner or link. A [look-alike](../CONTRIBUTING.md#look-alikes), such as a person on Replit, is no agent",
    example: { env: { QWEN_CODE: "1" } },
    applies: (host, _, name) =>
      name !== STD ? isAgent(host) : (
        !has("CLAUDECODE", "GEMINI_CLI")(host) && isAgent(host) ||
        has(
          "AI_AGENT",
          "AGENT",
          "REPL_ID",
          "GOOSE_PROVIDER",
          "EDITOR",
          "PATH",
          "OPENCODE_TERMINAL",
          "KILO_TERMINAL",
        )(host) ||
        host.env.TERM_PROGRAM === "kiro"
      ),
  },
  {
    packages: [CI, INTERACTIVE, STD, LINKS],
    why:
      "More CI services and pull requests are known, also where `CI` is not set. A [running server](providers.md#where-the-answers-differ-on-purpose) is no build",
    example: {
      env: {
        BUILDKITE_BUILD_ID: "7",
      },
    },
    applies: (host, _, name) => {
      const provider = detectProvider(host);
      if (name === CI || name === STD) {
        return has("JENKINS_URL", "HUDSON_URL", "GITHUB_HEAD_REF")(host) ||
          !!provider && !KNOWN_TO_BOTH.includes(provider.variable);
      }
      return !!provider?.ci && !has("CI")(host);
    },
  },
  {
    packages: [UNICODE, COLOR, LINKS],
    why:
      "More terminals are known, also where `TERM` is not set, and the innermost one decides. So tmux gets no links from the terminal around it",
    example: {
      env: {
        TERM: "vt220",
        TMUX: "1",
        VTE_VERSION: "7600",
        COLORTERM: "24bit",
      },
    },
    applies: (host, _, name) => {
      const { env, platform } = host;
      if (name === UNICODE) {
        return env.TERM_PROGRAM === "mintty" ||
          /^(ws|rx)?vt/.test(env.TERM ?? "") ||
          (platform === "win32" &&
            has("TERM_PROGRAM", "TERMINAL_EMULATOR", "ConEmuTask")(host));
      }
      if (name === COLOR) {
        return has("STY")(host) || env.COLORTERM === "24bit" ||
          !PLAIN_TERM.test(env.TERM ?? "");
      }
      const emulator = detectEmulator(host);
      const signs = ["TERM_PROGRAM", "VTE_VERSION", "WT_SESSION"].filter((
        sign,
      ) => sign in env);
      return !!emulator && (
        !env.TERM || emulator.name === "warp" || platform === "win32" ||
        has("CI")(host) && emulator.name === "windows-terminal" ||
        signs.some((sign) => sign !== emulator.variable) ||
        (signs.length === 0 || !emulator.version) &&
          emulator.name !== "windows-terminal"
      );
    },
  },
  {
    packages: [INTERACTIVE],
    why:
      "A stream of 0 columns is not interactive, since ora never ends on one",
    example: { env: {}, columns: 0 },
    applies: ({ size }) => size?.("stdout")?.columns === 0,
  },
];
