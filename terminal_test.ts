// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import * as root from "./mod.ts";
import { AGENTS, interactive, unicode } from "./terminal.ts";
import { loadPeer } from "./tests/support/peers.ts";
import { spyOn } from "./tests/support/spy.ts";

const isUnicodeSupported = await loadPeer("is-unicode-supported");

/** Every environment in which each variable is missing or has one of its values. */
function combinations(choices) {
  return Object.entries(choices).reduce(
    (envs, [name, values]) =>
      envs.flatMap((
        env,
      ) => [env, ...values.map((value) => ({ ...env, [name]: value }))]),
    [{}],
  );
}

const GLYPH_CHOICES = {
  WT_SESSION: ["", "0"],
  TERMINUS_SUBLIME: ["", "1"],
  ConEmuTask: ["{cmd::Cmder}", "{cmd::Other}"],
  TERM_PROGRAM: ["", "Terminus-Sublime", "vscode", "VSCode", "mintty"],
  TERM: [
    "",
    "linux",
    "linux-16color",
    "dumb",
    "xterm",
    "xterm-256color",
    "alacritty",
    "rxvt-unicode",
    "rxvt-unicode-256color",
  ],
  TERMINAL_EMULATOR: ["JetBrains-JediTerm", "other"],
};

it("the root entry exports the two questions and AGENTS", () => {
  assertEquals({ ...root }, { AGENTS, interactive, unicode });
  assertEquals(AGENTS, [
    "AI_AGENT",
    "CLAUDECODE",
    "CURSOR_AGENT",
    "CODEX_THREAD_ID",
    "GEMINI_CLI",
  ]);
});

it("unicode agrees with is-unicode-supported on every combination", () => {
  for (const platform of ["win32", "linux", "darwin"]) {
    for (const env of combinations(GLYPH_CHOICES)) {
      const host = { env, platform };
      assertEquals(
        unicode(host),
        isUnicodeSupported(host).default(),
        JSON.stringify(host),
      );
    }
  }
});

it("unicode reads the variables that is-unicode-supported reads, and no others", () => {
  const [ours, theirs] = [spyOn({}), spyOn({})];
  unicode(Object.freeze({ env: ours.env, platform: "win32" }));
  isUnicodeSupported({ env: theirs.env, platform: "win32" }).default();
  assertEquals(ours.reads, theirs.reads);
  assertEquals(ours.reads, new Set(Object.keys(GLYPH_CHOICES)));
});

it("unicode takes a missing platform for one that is not Windows", () => {
  assertEquals(unicode({ env: {} }), true);
  assertEquals(unicode({ env: { TERM: "linux" } }), false);
});

it("interactive follows its whole truth table, in real booleans", () => {
  const envs = combinations({
    FORCE_TTY: ["", "0", "1", "true"],
    CI: ["", "false", "true"],
    ...Object.fromEntries(AGENTS.map((name) => [name, ["", "0", "1"]])),
  });
  for (const stdin of [true, false, undefined]) {
    for (const env of envs) {
      const { FORCE_TTY, ...blockers } = env;
      const clear = Object.values(blockers).every((value) => value === "");
      const expected = FORCE_TTY === "1" || (stdin === true && clear);
      assertEquals(
        interactive({ env, isTTY: { stdin } }),
        expected,
        `${stdin} ${JSON.stringify(env)}`,
      );
    }
  }
});

it("interactive reads stdin and its seven variables, and nothing else", () => {
  const [variables, streams] = [spyOn({}), spyOn({ stdin: true })];
  const slice = spyOn({ env: variables.env, isTTY: streams.env });
  assertEquals(interactive(slice.env), true);
  assertEquals(slice.reads, new Set(["env", "isTTY"]));
  assertEquals(streams.reads, new Set(["stdin"]));
  assertEquals(variables.reads, new Set(["FORCE_TTY", "CI", ...AGENTS]));
});
