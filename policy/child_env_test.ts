// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { withFlags } from "../adapters/mod.ts";
import { fakeHost } from "../testing.ts";
import { terminal } from "../tests/support/policy.ts";
import { audience } from "./audience.ts";
import { charset } from "./charset.ts";
import { childEnv } from "./child_env.ts";

const GIT_COLORS =
  "ui advice branch diff grep interactive push remote showBranch status transport";
const gitEntry = (first) =>
  Object.assign(
    { GIT_CONFIG_COUNT: `${first + 11}` },
    ...GIT_COLORS.split(" ").map((name, index) => ({
      [`GIT_CONFIG_KEY_${first + index}`]: `color.${name}`,
      [`GIT_CONFIG_VALUE_${first + index}`]: "never",
    })),
  );
const REFUSED = { NO_COLOR: "1", FORCE_COLOR: undefined };
const FORCED = { NO_COLOR: undefined, NODE_DISABLE_COLORS: undefined };
const UNPAGED = { PAGER: "cat", GIT_PAGER: "cat", GH_PAGER: "cat" };
const UNASKED = {
  GIT_TERMINAL_PROMPT: "0",
  GH_PROMPT_DISABLED: "1",
  ...UNPAGED,
};
const STILL = {
  REDUCED_MOTION: "1",
  npm_config_progress: "false",
  GH_SPINNER_DISABLED: "1",
};
const PIPES = { stdin: false, stdout: false, stderr: false };

it("childEnv passes on each choice, and nothing follows from a pipe", () => {
  for (
    const [env, flags, expected] of [
      [{}, [], {}],
      [{}, ["--no-color"], { ...REFUSED, ...gitEntry(0) }],
      [{ CLICOLOR: "0" }, [], { ...REFUSED, ...gitEntry(0) }],
      [{ NO_COLOR: "x", FORCE_COLOR: "3", GIT_CONFIG_COUNT: "2" }, [], {
        ...REFUSED,
        ...gitEntry(2),
      }],
      [{ FORCE_COLOR: "0" }, [], { NO_COLOR: "1", ...gitEntry(0) }],
      [{ NO_COLOR: "1", ...gitEntry(3) }, [], REFUSED],
      [{ NO_COLOR: "1", GIT_CONFIG_COUNT: "many" }, [], REFUSED],
      [{ NO_COLOR: "1" }, ["--color=256"], { FORCE_COLOR: "2", ...FORCED }],
      [{ CLICOLOR_FORCE: "1" }, [], { FORCE_COLOR: "1", ...FORCED }],
      [{}, ["--json"], STILL],
      [{}, ["--no-pager"], UNPAGED],
      [{ FORCE_TTY: "1" }, ["--no-input"], {
        ...UNASKED,
        GIT_EDITOR: "false",
        ROUNDEL_NO_INPUT: "1",
        FORCE_TTY: undefined,
      }],
      [{ NONINTERACTIVE: "1", GIT_EDITOR: "true" }, [], UNASKED],
      [{ CLAUDECODE: "1" }, [], { ...UNASKED, GIT_EDITOR: "false", ...STILL }],
      [{ CI: "1", FORCE_TTY: "1" }, [], {}],
      [{ TTY_INTERACTIVE: "0" }, [], STILL],
      [{ CLI_ACCESSIBLE: "1" }, [], {
        ...STILL,
        ACCESSIBLE: "1",
        INK_SCREEN_READER: "true",
        GH_ACCESSIBLE_PROMPTER: "1",
      }],
    ]
  ) {
    for (const isTTY of [{}, PIPES]) {
      assertEquals(
        childEnv(withFlags(terminal(env, isTTY), flags)),
        expected,
        JSON.stringify([env, flags]),
      );
    }
  }
  assertEquals(childEnv(terminal({ TERM: "" }, PIPES)), {});
});

it("childEnv overwrites nothing of git's that it may not read", () => {
  const host = {
    ...terminal({ NO_COLOR: "1", CI: "1" }),
    canRead: (name) => !name.startsWith("GIT_"),
  };
  assertEquals(childEnv(host), { ...REFUSED, ...UNASKED, ...STILL });
});

it("childEnv passes on the depth and the theme that a probe learnt", () => {
  const probed = { abilities: ["truecolor"], theme: "light" };
  assertEquals(childEnv({ ...terminal(), probed }), {
    COLORTERM: "truecolor",
    CLITHEME: "light",
  });
  assertEquals(childEnv({ ...terminal({ CLITHEME: "dark:x" }), probed }), {
    COLORTERM: "truecolor",
  });
  assertEquals(
    childEnv({
      ...terminal({ TERM: "foot", COLORFGBG: "0;15" }),
      probed: { abilities: ["sixel"] },
    }),
    {},
  );
});

it("--no-input reaches a child and a grandchild, even under FORCE_TTY", () => {
  const parent = withFlags(fakeHost("person"), ["--no-input"]);
  const child = fakeHost("person", {
    env: { ...childEnv(parent), FORCE_TTY: "1" },
  });
  const { kind, variable } = audience(child);
  assertEquals([kind, variable], ["script", "ROUNDEL_NO_INPUT"]);
  assertEquals(childEnv(child).ROUNDEL_NO_INPUT, "1");
  assertEquals("NONINTERACTIVE" in childEnv(parent), false);
});

it("--accessible acts as ACCESSIBLE=1, for children too", () => {
  const byVariable = childEnv(fakeHost("screen-reader"));
  for (
    const flags of [["--accessible"], ["--screen-reader"], {
      screenReader: true,
    }]
  ) {
    const host = withFlags(fakeHost("person"), flags);
    assertEquals([childEnv(host), charset(host)], [byVariable, "ascii"]);
  }
  assertEquals(
    childEnv(withFlags(fakeHost("person"), ["--accessible=false"])),
    {},
  );
});
