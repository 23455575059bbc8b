// @ts-nocheck: tests need no annotations
// Real Deno in a real terminal, where an ungranted read raises a prompt.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { VARIABLES } from "../cli/_generated.ts";
import { inTerminal, POSIX } from "./support/pty.ts";
import { DENO_RUN } from "./support/run.ts";

/** A prompt would wait until the deadline, and would be no JSON. */
async function probe(flags, env, args = []) {
  const { code, screen } = await inTerminal([
    ...DENO_RUN,
    ...flags,
    "tests/fixtures/permissions.ts",
    ...args,
  ], { env });
  assertEquals(code, 0, screen);
  return JSON.parse(screen);
}

it("a plain read does prompt in this terminal", POSIX, async () => {
  const { screen } = await inTerminal([
    ...DENO_RUN,
    "data:text/javascript,Deno.env.get('CI')",
  ], {
    async act({ waitFor, signal }) {
      await waitFor("Allow?");
      signal("SIGTERM");
    },
  });
  assertStringIncludes(screen, `env access to "CI"`);
});

for (
  const [flags, readable, listed, withoutCI] of [
    [[], false, false, "unknown"],
    [["--allow-env"], true, true, "person"],
    [["--allow-env=CI"], true, false, "unknown"],
    [["--allow-env=*"], true, false, "person"],
    [["--allow-env", "--deny-env=CI"], false, true, "unknown"],
    [["--deny-env", "--allow-env=CI"], true, false, "unknown"],
    [["--ignore-env"], false, false, "unknown"],
  ]
) {
  it(
    `Deno neither prompts nor throws with [${flags.join(" ")}]`,
    POSIX,
    async () => {
      const { audience, ...seen } = await probe(flags, {
        CI: "true",
        MARK: "1",
        NO_COLOR: "1",
      });
      assertEquals(seen, {
        ci: readable ? "true" : null,
        canRead: readable,
        listed,
        interactive: !readable,
        color: 0,
      });
      assertEquals(audience.kind, readable ? "ci" : "unknown");
      assertEquals((await probe(flags, {})).audience.kind, withoutCI);
    },
  );
}

it(
  "with no grant there is colour, and the reason names a flag that settles who is there",
  POSIX,
  async () => {
    const { audience, color } = await probe([], {});
    assertEquals([audience.kind, color], ["unknown", 1]);
    assertStringIncludes(audience.reason, "grant --allow-env");

    const flag = `--allow-env=${VARIABLES}`;
    for (
      const [env, kind] of [
        [{}, "person"],
        [{ NONINTERACTIVE: "1" }, "script"],
        [{ CI: "1", FORCE_TTY: "1" }, "person"],
        [{ QWEN_CODE: "1" }, "agent"],
      ]
    ) {
      assertEquals((await probe([flag], env)).audience.kind, kind);
    }
  },
);

it("FORCE_COLOR needs no grant", POSIX, async () => {
  for (const flags of [[], ["--deny-env"]]) {
    assertEquals((await probe(flags, { FORCE_COLOR: "3" })).color, 3);
    assertEquals((await probe(flags, { FORCE_COLOR: "0" })).color, 0);
    assertEquals(
      (await probe(flags, { FORCE_COLOR: "3", NO_COLOR: "1" })).color,
      0,
    );
  }
});

it(
  "a grant that is revoked after currentHost raises no prompt",
  POSIX,
  async () => {
    const { ci, canRead, listed } = await probe(["--allow-env"], {
      CI: "1",
      MARK: "1",
    }, ["revoke"]);
    assertEquals([ci, canRead, listed], [null, false, false]);
  },
);
