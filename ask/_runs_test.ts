// @ts-nocheck: tests need no annotations
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { answerTo, oneOf, yesOrNo } from "./_question.ts";
import { hear, IDLE, setAside, settle } from "./_runs.ts";

const CONFIRM = yesOrNo("Go?");
const CHOOSE = oneOf("Which?", ["a", "b", "c", "d", "e", "f", "g", "h", "i"]);
const bytesOf = (text) => new TextEncoder().encode(text);

/**
 * Plays `[gap in ms, what comes together]`, with `ahead` typed before the question.
 * Gives the first answer's word, and how many arrivals came too late to be taken.
 */
function play(question, arrivals, ahead = "") {
  let time = 0;
  let typing = setAside(hear(IDLE, bytesOf(ahead), time), time);
  for (const [index, [gap, text]] of [...arrivals, [1000, ""]].entries()) {
    const settled = settle(typing, time += gap);
    const answer = settled.run && answerTo(question, settled.run);
    if (answer) return [answer.word, arrivals.length - index];
    typing = hear(settled.typing, bytesOf(text), time);
  }
  return [undefined, 0];
}

const typed = (text, gap = 120) => [...text].map((key) => [gap, key]);

it("one key, or yes or no, answers, and takes its Enter with it", () => {
  for (
    const [question, text, word] of [
      ...["y", "Y", "yes", "YeS", "y\r", "yes\r", "yes\n"].map((
        text,
      ) => [CONFIRM, text, "yes"]),
      ...["n", "No\r", "\x1b", "\x04"].map((text) => [CONFIRM, text, "no"]),
      ...["d", "n", "no\r", "\x1b", "\x04"].map((
        text,
      ) => [CHOOSE, text, "deny"]),
      [CHOOSE, "1", "a"],
      [CHOOSE, "9\r", "i"],
      ...["\r", "why", "ye", "yy", "y ", "1", "d", "ý"].map((
        text,
      ) => [CONFIRM, text]),
      ...["0", "12", "y", "yes"].map((text) => [CHOOSE, text]),
    ]
  ) {
    assertEquals(play(question, typed(text)), [word, 0], JSON.stringify(text));
  }
});

it("a run ends after 400 ms, or at an Enter that nothing came with", () => {
  assertEquals(play(CONFIRM, [[0, "y"], [399, "x"]]), [undefined, 0]);
  assertEquals(play(CONFIRM, [[0, "y"], [400, "x"]]), ["yes", 1]);
  assertEquals(play(CONFIRM, [[0, "y"], [50, "\r\n"], [50, "x"]]), ["yes", 1]);
  assertEquals(play(CONFIRM, [[0, "y"], [5, "\r"], [5, "x"]]), [undefined, 0]);
  assertEquals(play(CONFIRM, [[0, "y"], [5, "\r"], [5, "\r"]]), [undefined, 0]);
  assertEquals(play(CONFIRM, typed("why\ry")), ["yes", 0]);
});

it("a run that began before the question is dropped, and the next one counts", () => {
  assertEquals(play(CONFIRM, [[100, "y"]], "prett"), [undefined, 0]);
  assertEquals(play(CONFIRM, [[100, "es"]], "y"), [undefined, 0]);
  for (const ahead of ["y", "y\r", "\r", "\x1b"]) {
    assertEquals(play(CONFIRM, [[500, "n"]], ahead), ["no", 0]);
    assertEquals(play(CONFIRM, [], ahead), [undefined, 0]);
  }
});

it("a reply is no key: it neither spoils a run nor shows a person", () => {
  assertEquals(
    play(CONFIRM, [[0, "y\x1b[?62;c"], [90, "\x1b[3;1R"], [90, "\r"]]),
    ["yes", 0],
  );
  const isHeard = (text) => hear(IDLE, bytesOf(text), 0).isHeard;
  assertEquals(["\x1b[?6c", "x", "\x1b]11;rgb:0/0/0\x07"].map(isHeard), [
    true,
    true,
    false,
  ]);
  assertEquals(setAside(hear(IDLE, bytesOf("\0"), 0), 0).isHeard, false);
});

it("neither a flood nor an unfinished sequence locks the person out", () => {
  assertEquals(play(CONFIRM, [[0, "x".repeat(200_000)], [500, "y"]]), [
    "yes",
    0,
  ]);
  assertEquals(play(CONFIRM, [[0, "\x1b]11;"], [500, "\r"], [500, "y"]]), [
    "yes",
    0,
  ]);
});

const gap = (min, max) => fc.integer({ min, max });
const words = fc.oneof(
  fc.constantFrom(
    "git log --pretty",
    "history",
    "head -1",
    "rm -rf y",
    "why",
    "yesterday",
    "12",
  ),
  fc.stringMatching(/^[yes19 ]{2,6}$/).filter((text) => text !== "yes"),
);
const REPLIES = [
  "\x1b[?62;1;2c",
  "\x1b]11;rgb:1/2/3\x07",
  "\x1b]10;rgb:1111/2222/3333\x1b\\",
  "\x1bP>|kitty(0.26.5)\x1b\\",
  "\x1b[?2026;2$y",
  "\x1b[1;2R",
];

/** Each is something other than an answer. */
const NOISE = fc.oneof(
  // A command for the shell, at any pace short of a pause.
  fc.tuple(words, fc.constantFrom("", "\r"), gap(0, 399)).map((
    [text, end, pace],
  ) => typed(text + end, pace)),
  // A paste.
  fc.oneof(
    words,
    fc.constantFrom(
      "y\n",
      "yes\r",
      "1\r\n",
      "\ny",
      "y\ny",
      "\x1b[200~y\x1b[201~",
    ),
  ).map((text) => [[0, text]]),
  fc.constantFrom(
    "\r",
    "\n",
    "\x1b[A",
    "\x1b[1;2A",
    "\x1bOy",
    "\x1by",
    "\x1b1",
    "\x1b[11~",
  ).map((text) => [[0, text]]),
  // A late reply, cut anywhere and with any wait between its parts.
  fc.tuple(
    fc.constantFrom(...REPLIES),
    fc.array(fc.tuple(gap(1, 12), gap(0, 900))),
  ).map(([reply, cuts]) => {
    const parts = cuts.map(([length, wait]) => {
      const part = reply.slice(0, length);
      reply = reply.slice(length);
      return [wait, part];
    });
    return [...parts, [0, reply]];
  }),
);

it("nothing but an answer approves, and an answer after it all does", () => {
  let answered = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(["y", CONFIRM], ["2", CHOOSE]),
      fc.constantFrom("", "", "y", "1", "yes\r", "git log --prett"),
      fc.array(fc.tuple(gap(400, 900), NOISE), { maxLength: 5 }),
      ([key, question], ahead, noises) => {
        const arrivals = noises.flatMap((
          [wait, noise],
        ) => [[wait, ""], ...noise]);
        const [word] = play(question, arrivals, ahead);
        // A reply that stalls after its first byte looks like Esc, which denies.
        assert(word === undefined || word === question.denial.word, word);
        if (word) return;
        answered++;
        assertEquals(play(question, [...arrivals, [400, key]], ahead), [
          answerTo(question, key).word,
          0,
        ]);
      },
    ),
    { seed: 2026, numRuns: 3000 },
  );
  assert(answered > 2000);
});
