// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import * as root from "./mod.ts";
import { AGENTS, interactive, unicode } from "./terminal.ts";
import { combinations } from "./tests/support/combinations.ts";
import { spyOn } from "./tests/support/spy.ts";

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
