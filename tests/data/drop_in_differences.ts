// Where each drop-in answers otherwise than its original, and why. The tests allow
// a difference only where one of these applies, and the manual shows them.
import type { Host } from "../../adapters/mod.ts";
import { isAgent } from "../../detect/agent.ts";
import { detectEmulator } from "../../detect/emulator.ts";
import { detectProvider } from "../../detect/provider.ts";
import { isOff, text, word } from "../../internal/_words.ts";
import { DIFFERENCES } from "./differences.ts";

export interface Difference {
  packages: string[];
  why: string;
  /** Variables that show it, at a terminal on Linux unless said otherwise. */
  example: {
    env: Host["env"];
    platform?: string;
    args?: string[];
    piped?: true;
  };
  applies(host: Host, args: string[]): boolean;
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
const inCI = (host: Host) => "CI" in host.env || !!detectProvider(host);

export const DROP_IN_DIFFERENCES: Difference[] = [
  {
    packages: [CI, INTERACTIVE, UNICODE, STD, COLOR, LINKS],
    why:
      "Values are read as people type them: `0`, `no` and an empty one are not on",
    example: {
      env: { CI: "0", FORCE_COLOR: "", TERM: "Linux ", FORCE_HYPERLINK: "off" },
    },
    applies: ({ env }) =>
      Object.entries(env).some(([name, value]) =>
        !value || isOff(value) || value !== text(value) ||
        (name.endsWith("TERM") && value !== word(value))
      ),
  },
  {
    packages: [INTERACTIVE, LINKS],
    why:
      "An agent gets plain output, as do a runner and a build that does not set `CI`",
    example: { env: { CLAUDECODE: "1" } },
    applies: (host) =>
      isAgent(host) || !!detectProvider(host)?.ci ||
      has("TURBO_HASH", "JPY_PARENT_PID")(host),
  },
  {
    packages: [INTERACTIVE, LINKS],
    why: "`FORCE_TTY` says that a person is there",
    example: { env: { CI: "true", FORCE_TTY: "1" } },
    applies: has("FORCE_TTY"),
  },
  {
    packages: [INTERACTIVE, UNICODE, LINKS],
    why: "A screen reader gets ASCII, with no redrawing and no links",
    example: { env: { ACCESSIBLE: "1" } },
    applies: has("ACCESSIBLE", "CLI_ACCESSIBLE", "INK_SCREEN_READER"),
  },
  {
    packages: [INTERACTIVE],
    why:
      "`REDUCED_MOTION`, `TTY_INTERACTIVE=0` and a stream of 0 columns stop motion",
    example: { env: { REDUCED_MOTION: "1" } },
    applies: has("REDUCED_MOTION"),
  },
  {
    packages: [INTERACTIVE, STD, COLOR, LINKS],
    why: "Off Windows, a terminal with no `TERM` is dumb",
    example: {
      env: { TERM: undefined, COLORTERM: "truecolor", VTE_VERSION: "7600" },
    },
    applies: ({ env, platform }) => !env.TERM && platform !== "win32",
  },
  {
    packages: [UNICODE],
    why:
      "`FORCE_UNICODE`, the locale's charset, DEC and BSD consoles and mintty count",
    example: { env: { LANG: "ru_RU.KOI8-R" } },
    applies: ({ env }) =>
      "FORCE_UNICODE" in env || env.TERM_PROGRAM === "mintty" ||
      /^(ws)?vt/.test(env.TERM ?? "") ||
      /\.(?!utf-?8)|^iso/i.test(env.LC_ALL ?? env.LC_CTYPE ?? env.LANG ?? ""),
  },
  {
    packages: [COLOR],
    why: "`NO_COLOR` is obeyed",
    example: { env: { NO_COLOR: "1" } },
    applies: has("NO_COLOR"),
  },
  {
    packages: [STD, COLOR],
    why: "`NODE_DISABLE_COLORS`, `CLICOLOR` and `CLICOLOR_FORCE` are obeyed",
    example: { env: { CLICOLOR_FORCE: "1" }, piped: true },
    applies: has("NODE_DISABLE_COLORS", "CLICOLOR", "CLICOLOR_FORCE"),
  },
  {
    packages: [COLOR, LINKS],
    why: "A flag beats a variable",
    example: {
      env: { FORCE_COLOR: "1", FORCE_HYPERLINK: "1" },
      args: ["--no-color"],
    },
    applies: (host, args) =>
      args.length > 0 && has("FORCE_COLOR", "FORCE_HYPERLINK")(host),
  },
  {
    packages: [STD, COLOR],
    why:
      "CI neither turns colour on nor sets its level. Set `FORCE_COLOR` for a log that shows colour",
    example: {
      env: { CI: "true", TF_BUILD: "True", AGENT_NAME: "x" },
      piped: true,
    },
    applies: inCI,
  },
  {
    packages: [COLOR],
    why:
      "The level comes from `TERM` and `COLORTERM`, not from `TERM_PROGRAM` or the version of Windows",
    example: { env: { TERM: "xterm", TERM_PROGRAM: "Apple_Terminal" } },
    applies: ({ env, platform }) =>
      platform === "win32"
        ? "TERM" in env
        : ["iTerm.app", "Apple_Terminal"].includes(env.TERM_PROGRAM ?? ""),
  },
  {
    packages: [COLOR],
    why:
      "More values of `TERM` and `COLORTERM` promise 24 bits, any `TERM` but `dumb` has colour, and GNU screen has at most 256",
    example: { env: { TERM: "alacritty" } },
    applies: ({ env }) =>
      "STY" in env || env.COLORTERM === "24bit" ||
      !/^(dumb|linux|vt100|(xterm|screen|tmux)(-256color|-kitty|-ghostty)?|)$/
        .test(env.TERM ?? ""),
  },
  {
    packages: [LINKS],
    why:
      "It goes by the innermost terminal and its version, on every platform and with or without colour. [Terminals](terminals.md#against-supports-hyperlinks) has each case",
    example: { env: { TERM: "foot" } },
    applies: (host) =>
      host.platform === "win32" || host.env.TERM === "dumb" ||
      !["kitty", "vscode", "apple-terminal", undefined].includes(
        detectEmulator(host)?.name,
      ) ||
      ["TERM_PROGRAM", "VTE_VERSION"].filter((name) => name in host.env)
              .length + +(host.env.TERM === "xterm-kitty") > 1,
  },
  {
    packages: [CI, STD],
    why:
      "A server is no build, a generic name proves nothing, and more markers count. [Providers](providers.md#where-the-answers-differ-on-purpose) has each case",
    example: { env: { RENDER: "true" } },
    applies: (host) =>
      DIFFERENCES.some(({ envs }) =>
        envs.some((env) => Object.keys(env).every((name) => name in host.env))
      ),
  },
  {
    packages: [CI],
    why: "A build that only std-env knows counts, with no `name`",
    example: { env: { AWS_APP_ID: "x" } },
    applies: has(
      "AWS_APP_ID",
      "SYSTEM_TEAMFOUNDATIONCOLLECTIONURI",
      "VERCEL_ENV",
    ),
  },
  {
    packages: [STD],
    why: "ci-info's vendors count too",
    example: { env: { PROW_JOB_ID: "x" } },
    applies: has("PROW_JOB_ID", "TF_BUILD"),
  },
  {
    packages: [LINKS],
    why:
      "Netlify gets no exception, and a terminal with no version is a current one",
    example: { env: { TERM: "xterm", TERM_PROGRAM: "vscode" } },
    applies: ({ env }) =>
      "NETLIFY" in env ||
      (env.TERM_PROGRAM === "vscode" && !env.TERM_PROGRAM_VERSION),
  },
  {
    packages: [STD],
    why:
      "It knows more agents, and counts no [look-alike](agents.md#look-alikes), no `CLAUDE_CODE`, and no `TERM_PROGRAM` that merely contains `kiro`",
    example: { env: { REPL_ID: "x" } },
    applies: (host) =>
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
      host.env.TERM_PROGRAM === "kiro",
  },
  {
    packages: [STD],
    why: "A pipe has no colour on Windows either",
    example: { env: {}, platform: "win32", piped: true },
    applies: ({ platform, isTTY }) => platform === "win32" && !isTTY.stdout,
  },
];
