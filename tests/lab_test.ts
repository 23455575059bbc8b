// @ts-nocheck: tests need no annotations
// Replays what the lab recorded from real agents, terminals and Wine.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromEnv } from "../adapters/mod.ts";
import { terminal } from "../auto.ts";
import { answersOf, mistakes } from "../lab/answers.mjs";
import { SUITES } from "../lab/suites.mjs";
import { RECORDINGS } from "./support/cases.ts";
import { POSIX } from "./support/pty.ts";
import { NODE, output, run } from "./support/run.ts";

const EXPECTED = new Map(
  Object.entries(SUITES).flatMap(([suite, { rows }]) =>
    rows.flatMap((row) =>
      row.cases.map((
        { name, expect },
      ) => [`${suite}/${row.name}/${name}`, expect])
    )
  ),
);

it("each of the lab's cases has a recording", () => {
  assertEquals(RECORDINGS.map(({ id }) => id), [...EXPECTED.keys()].sort());
});

for (const recording of RECORDINGS) {
  it(`recording ${recording.id}`, () => {
    const host = {
      ...fromEnv(recording.env, recording),
      probed: recording.probed,
    };
    // Only a real terminal can show a stray byte.
    const { stray: _, ...expect } = EXPECTED.get(recording.id);
    assertEquals(mistakes(answersOf(terminal, host), expect), []);
  });
}

it("a wrong answer is a mistake", () => {
  assertEquals(mistakes({ a: 1, b: 2 }, { a: [1, 2], b: null }), [
    "b is 2, not null",
  ]);
});

it(
  "the lab refuses a wrong call, and refuses to run without isolation",
  POSIX,
  async () => {
    const node = (await output([NODE, "-p", "process.execPath"])).trim();
    for (
      const [args, code, complaint] of [
        [["lab/main.mjs"], 2, "Usage"],
        [["lab/main.mjs", "agents", "robot"], 2, `Unknown name "robot"`],
        [["lab/main.mjs", "agents", "qwen"], 2, "without isolation"],
        [["lab/inside.mjs", "agents", "qwen"], 1, "Not isolated"],
      ]
    ) {
      const result = await run([node, ...args], { env: { PATH: "/nowhere" } });
      assertEquals(result.code, code);
      assertStringIncludes(result.stderr, complaint);
    }
  },
);
