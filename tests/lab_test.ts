// @ts-nocheck: tests need no annotations
// Replays what the lab recorded from real agents, runners, terminals and Wine.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromEnv } from "../adapters/mod.ts";
import { terminal } from "../auto.ts";
import { answersOf, mistakes } from "../lab/answers.mjs";
import { SUITES } from "../lab/suites.mjs";
import { canAsk } from "../policy/mod.ts";
import { RECORDINGS } from "./support/cases.ts";
import { POSIX } from "./support/pty.ts";
import { NODE, output, run } from "./support/run.ts";
import { UNDER_RUNNERS } from "./support/runners.ts";

const TRIALS = new Map(
  Object.entries(SUITES).flatMap(([suite, { rows }]) =>
    rows.flatMap((row) =>
      row.cases.map((trial) => [`${suite}/${row.name}/${trial.name}`, trial])
    )
  ),
);

/** Checks those of a case's expectations that need no experiment. */
function assertReplays(id, answers) {
  const expected = Object.entries(TRIALS.get(id).expect)
    .filter(([key]) => key in answers);
  assertEquals(mistakes(answers, Object.fromEntries(expected)), []);
}

it("each of the lab's cases has a recording", () => {
  assertEquals(RECORDINGS.map(({ id }) => id), [...TRIALS.keys()].sort());
});

for (
  const { id, canAnswer, probed, quiet, full, sent, question } of UNDER_RUNNERS
) {
  it(`recording ${id}`, () => {
    const answers = {
      hang: question.waits && !canAnswer,
      refusal: !question.isPut && canAnswer,
      probeHang: canAsk(full) && !canAnswer,
      probeRefusal: !canAsk(full) && canAnswer,
      quietHang: canAsk(quiet) && !canAnswer,
      quietRefusal: !canAsk(quiet) && canAnswer,
      theme: full.probed.theme,
    };
    assertReplays(id, answers);
    // The lab looked for junk only after the queries that the probe sent there.
    assertEquals(sent.length > 0 && !("attended" in probed), false);
  });
}

const REPLAYABLE = Object.keys(answersOf(terminal, fromEnv({})));
const hasReplay = ({ id, world }) =>
  !world && REPLAYABLE.some((key) => key in TRIALS.get(id).expect);

for (const recording of RECORDINGS.filter(hasReplay)) {
  it(`recording ${recording.id}`, () => {
    const host = {
      ...fromEnv(recording.env, recording),
      probed: recording.probed,
    };
    assertReplays(recording.id, answersOf(terminal, host));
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
