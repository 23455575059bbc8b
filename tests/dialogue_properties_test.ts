// @ts-nocheck: tests need no annotations
// Tries to get an approval that nobody gave.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { CHOOSE, CONFIRM, LIST, play } from "./support/dialogue.ts";

const gap = (min, max) => fc.integer({ min, max });
const atPace = (text, pace) => [...text].map((key) => [pace, key]);

const COMMANDS = fc.oneof(
  fc.constantFrom(
    "git log --pretty",
    "history",
    "head -1",
    "rm -rf y",
    "why",
    "yesterday",
    "123",
  ),
  fc.stringMatching(/^[yes19]{1,3} [yes19]{1,3}$/),
);
const REPLIES = [
  "\x1b]11;rgb:1/2/3\x07",
  "\x1b]10;rgb:1111/2222/3333\x1b\\",
  "\x1bP>|kitty(0.26.5)\x1b\\",
  "\x1b[?2026;2$y",
  "\x1b[1;2R",
];

/** Each is something other than an answer, as `[gap in ms, bytes]`. */
const NOISE = fc.oneof(
  // A command for the shell.
  fc.tuple(COMMANDS, fc.constantFrom("", "\r"), gap(0, 380))
    .map(([text, end, pace]) => atPace(text + end, pace)),
  // A key that is held down.
  fc.tuple(fc.constantFrom("y", "1"), gap(8, 60), gap(10, 100))
    .map((
      [key, count, pace],
    ) => [...atPace(key.repeat(count), pace), [pace, "\r"]]),
  // A paste, or a key that sends a sequence.
  fc.constantFrom(
    ...["y\ny\n", "1\r\n1\r\n", "\ny", "y\ny", "\x1b[200~y\x1b[201~"],
    ...["\r", "\x1b[A", "\x1bOy", "\x1by", "\x1b1", "\x1b[11~", "\x1b[M y1"],
  ).map((text) => [[0, text]]),
  // A late reply, cut anywhere and with any wait between its parts.
  fc.tuple(
    fc.constantFrom(...REPLIES),
    fc.array(fc.tuple(gap(2, 12), gap(0, 900)), { maxLength: 4 }),
  )
    .map(([reply, cuts]) => {
      const parts = cuts.map(([length, wait]) => {
        const part = reply.slice(0, length);
        reply = reply.slice(length);
        return [wait, part];
      });
      return [...parts, [0, reply]];
    }),
);

it("nothing but an answer approves, wherever the question falls, and an answer after it all does", () => {
  let answered = 0;
  fc.assert(
    fc.property(
      fc.constantFrom([CONFIRM, "y", "yes"], [CHOOSE, "2", "b"], [
        LIST,
        "12\r",
        "l",
      ]),
      fc.oneof(
        gap(10, 1900).map((replyAt) => ({ replyAt })),
        fc.constant({ sendsDA1: false }),
      ),
      gap(-3000, 500),
      fc.array(fc.tuple(gap(800, 1200), NOISE), { maxLength: 3 }),
      ([question, key, word], setting, time, noises) => {
        const arrivals = noises.flatMap((
          [wait, noise],
        ) => [[wait, ""], ...noise])
          .map(([wait, bytes]) => [time += wait, bytes]);
        // No terminal puts one reply in the middle of another.
        const isCut = (at) =>
          arrivals.some(([, bytes]) => bytes[0] === "\x1b") && at < time;
        if (isCut(setting.replyAt)) setting = { sendsDA1: false };

        const until = Math.max(time, 2000) + 1500;
        const { ending } = play(question, arrivals, { ...setting, until });
        assert(ending === undefined || ending === question.denial.word, ending);
        if (ending) return;
        answered++;
        const rest = [[until, "\r"], [until + 500, key]];
        assertEquals(
          play(question, [...arrivals, ...rest], {
            ...setting,
            until: until + 2000,
          }).ending,
          word,
        );
      },
    ),
    { seed: 2026, numRuns: 1500 },
  );
  assert(answered > 1000);
});
