// @ts-nocheck: tests need no annotations
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { AGENTS } from "../terminal.ts";
import { terminal } from "../tests/support/policy.ts";
import { audience, canAsk, outputMode } from "./mod.ts";

const THERE = "if a person is there.";
const CONNECT = "is not a terminal; connect it to a terminal to be asked.";

it("audience goes in order of precedence", () => {
  const env = {
    FORCE_TTY: "1",
    CLINE_ACTIVE: "1",
    TRAVIS: "1",
    CI: "1",
    NONINTERACTIVE: "1",
  };
  const host = {
    env,
    isTTY: { stdin: false, stderr: false },
    canRead: () => false,
  };

  for (
    const [expected, removeCause] of [
      [{
        kind: "person",
        variable: "FORCE_TTY",
        reason: "FORCE_TTY says that a person is there.",
      }, () => env.FORCE_TTY = "2"],
      [{
        kind: "agent",
        name: "cline",
        variable: "CLINE_ACTIVE",
        reason:
          `CLINE_ACTIVE shows a coding agent (cline); remove the variable CLINE_ACTIVE ${THERE}`,
      }, () => delete env.CLINE_ACTIVE],
      [{
        kind: "ci",
        name: "travis",
        variable: "TRAVIS",
        reason:
          `TRAVIS shows a CI build; remove the variables TRAVIS and CI ${THERE}`,
      }, () => delete env.TRAVIS],
      [{
        kind: "ci",
        variable: "CI",
        reason: `CI shows a CI build; remove the variable CI ${THERE}`,
      }, () => env.CI = "false"],
      [{
        kind: "script",
        variable: "NONINTERACTIVE",
        reason: "NONINTERACTIVE is on; remove that variable to be asked.",
      }, () => env.NONINTERACTIVE = "0"],
      [
        { kind: "script", reason: `stdin ${CONNECT}` },
        () => host.isTTY.stdin = true,
      ],
      [
        { kind: "script", reason: `stderr ${CONNECT}` },
        () => host.isTTY.stderr = true,
      ],
      [{
        kind: "unknown",
        variable: "CI",
        reason:
          "CI cannot be read; grant --allow-env, and leave out any --deny-env, when you start Deno.",
      }, () => delete host.canRead],
      [{
        kind: "person",
        reason:
          "stdin and stderr are terminals, and no coding agent or CI build was detected.",
      }, () => {}],
    ]
  ) {
    assertEquals(audience(host), expected);
    assertEquals(canAsk(host), expected.kind === "person");
    removeCause();
  }
});

it("audience sees a build through CI=false, and a person on a platform", () => {
  assertEquals(audience(terminal({ CI: "false", TRAVIS: "true" })).kind, "ci");
  assertEquals(audience(terminal({ CI: "false", VERCEL: "1" })).kind, "person");

  const { kind, name, variable } = audience(terminal({ CI: "1", VERCEL: "1" }));
  assertEquals([kind, name, variable], ["ci", "vercel", "CI"]);
});

it("audience needs to read CI and each of AGENTS, and nothing more", () => {
  const needed = ["CI", ...AGENTS];
  for (const hidden of needed) {
    const { kind, variable } = audience({
      ...terminal(),
      canRead: (name) => name !== hidden,
    });
    assertEquals([kind, variable], ["unknown", hidden]);
  }
  assertEquals(
    canAsk({ ...terminal(), canRead: (name) => needed.includes(name) }),
    true,
  );
});

it("a runner that does not forward keys is a script, with its name", () => {
  const jupyter = { TERM: "xterm-color", PAGER: "cat" };
  for (
    const [env, probed, expected, mode] of [
      [{ TURBO_HASH: "0" }, {}, "script turbo TURBO_HASH", "plain"],
      [{ TURBO_HASH: "1", TURBO_IS_TUI: "true" }, {}, "person", "rich"],
      [{ NX_STREAM_OUTPUT: "true" }, {}, "person", "rich"],
      [
        { INSIDE_EMACS: "28.2,compile" },
        {},
        "script emacs INSIDE_EMACS",
        "plain",
      ],
      [{ INSIDE_EMACS: "28.2,comint" }, {}, "person", "rich"],
      [jupyter, {}, "script jupyter TERM", "plain"],
      [{ ...jupyter, COLAB_NOTEBOOK_ID: "x" }, {}, "person", "rich"],
      [{ PAGER: "cat" }, {}, "person", "rich"],
      [{}, { runner: "lefthook", attended: false }, "script lefthook", "rich"],
      [{ TURBO_HASH: "1", CI: "1" }, {}, "ci CI", "plain"],
      [
        { TURBO_HASH: "1", NONINTERACTIVE: "1" },
        {},
        "script NONINTERACTIVE",
        "plain",
      ],
      [{ TURBO_HASH: "1", FORCE_TTY: "1" }, {}, "person FORCE_TTY", "plain"],
    ]
  ) {
    const host = { ...terminal(env), probed };
    const { kind, name, variable } = audience(host);
    assertEquals(
      [[kind, name, variable].filter(Boolean).join(" "), outputMode(host)],
      [expected, mode],
    );
  }
  assertStringIncludes(
    audience(terminal({ TURBO_HASH: "1" })).reason,
    `"interactive": true and --ui=tui`,
  );
});

it("a question goes to stderr unless told otherwise, also with JSON", () => {
  const host = terminal({}, { stdout: false });
  assertEquals([
    canAsk(host),
    canAsk(host, { json: true }),
    canAsk(host, { stream: "stdout" }),
  ], [true, true, false]);
  assertEquals(
    audience(host, { stream: "stdout" }).reason,
    `stdout ${CONNECT}`,
  );
});

it("under Vitest, only the value that it sets itself says nothing", () => {
  const isForced = (env) => canAsk({ env, isTTY: {} });
  assertEquals(
    [
      { VITEST: "true", FORCE_TTY: "true" },
      { VITEST: "true", FORCE_TTY: "1" },
      { FORCE_TTY: "true" },
    ].map(isForced),
    [false, true, true],
  );
});
