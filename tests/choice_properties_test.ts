// @ts-nocheck: tests need no annotations
// Tries to get an approval that nobody gave, and to lock a person out.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { spelledBy } from "../ask/machines/_choice_answer.ts";
import { yesOrNo } from "../ask/machines/_wording.ts";
import { CHOOSE, CONFIRM, LIST, play, typed } from "./support/machines.ts";
import { ms } from "./support/people.ts";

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
  fc.tuple(COMMANDS, fc.constantFrom("", "\r"), ms(0, 380))
    .map(([text, end, pace]) => atPace(text + end, pace)),
  // A key that is held down.
  fc.tuple(fc.constantFrom("y", "1"), ms(8, 60), ms(10, 100))
    .map((
      [key, count, pace],
    ) => [...atPace(key.repeat(count), pace), [pace, "\r"]]),
  // A paste, or a key that sends a sequence.
  fc.constantFrom(
    ...["y\ny\n", "1\r\n1\r\n", "\ny", "y\ny", "\x1b[200~y\x1b[201~"],
    ...["\r", "\x1b[A", "\x1bOP", "\x1by", "\x1b1", "\x1b[11~", "\x1b[M y1"],
  ).map((text) => [[0, text]]),
  // A late reply, cut anywhere and with any wait between its parts.
  fc.tuple(
    fc.constantFrom(...REPLIES),
    fc.array(fc.tuple(ms(2, 12), ms(0, 900)), { maxLength: 4 }),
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
        ms(10, 1900).map((replyAt) => ({ replyAt })),
        fc.constant({ takesDA1: false }),
      ),
      ms(-3000, 500),
      fc.array(fc.tuple(ms(800, 1200), NOISE), { maxLength: 3 }),
      ([question, key, word], setting, time, noises) => {
        const arrivals = noises.flatMap((
          [wait, noise],
        ) => [[wait, ""], ...noise])
          .map(([wait, bytes]) => [time += wait, bytes]);
        // No terminal puts one reply in the middle of another.
        const isCut = (at) =>
          arrivals.some(([, bytes]) => bytes[0] === "\x1b") && at < time;
        if (isCut(setting.replyAt)) setting = { takesDA1: false };

        const until = Math.max(time, 2000) + 1500;
        const { ending } = play(question, arrivals, { ...setting, until });
        assert(ending === undefined || ending === question.denial.word, ending);
        if (ending) return;
        answered++;
        const rest = [[until, "\r"], [until + 1600, key]];
        assertEquals(
          play(question, [...arrivals, ...rest], {
            ...setting,
            until: until + 3000,
          }).ending,
          word,
        );
      },
    ),
    { seed: 2026, numRuns: 1500 },
  );
  assert(answered > 1000);
});

/** The gaps between a person's keys: anything from quick to slow, or a typist's, which are longer between words. */
const RHYTHM = fc.oneof(
  fc.infiniteStream(ms(100, 900)).map((gaps) => () => gaps.next().value),
  fc.infiniteStream(ms(60, 280)).map((gaps) => (key) =>
    gaps.next().value * (key === " " ? 2 : 1)
  ),
);

const ORDINARY = fc.constantFrom(
  ...["apt upgrade -y", "git reset HEAD~2", "npm init -y", "head -n 1"],
  ...["yarn add left-pad", "history", "cd ..; ls -1", "git stash pop 2"],
  ...["see you at 2", "yes I think so", "sorry, I was busy today", "ok y"],
  ...["you said yes", "2 of them are ready by Friday", "banana 2"],
);

const QUESTIONS = fc.constantFrom(
  [CONFIRM, "yes", ["y", "yes", "y\r", "Y\r"]],
  [yesOrNo("Go?", true), "yes", ["y", "yes\r", "\r"]],
  [CHOOSE, "b", ["2", "2\r"]],
  [LIST, "l", ["12\r"]],
);

const TERMINALS = fc.constantFrom(
  { follows: "enter", roundTrip: 300 },
  { follows: "key", roundTrip: 10 },
  { replyAt: 10 },
  { replyAt: 600 },
  { takesDA1: false },
  {},
);

function typedAt(text, start, nextGap) {
  let time = start;
  return [...text].map((key) => [time += nextGap(key), key]);
}

/**
 * The manual's limits: a line ends when it pauses for 750 ms at one key or at an answer.
 * So it approves if it is an answer by then, and what follows a dropped key is a new line.
 */
function isWithinLimits(question, arrivals) {
  const waiting = arrivals.filter(([at]) => at < 0).length;
  let line = "";
  for (const [index, [at, key]] of arrivals.entries()) {
    line += key;
    const next = arrivals[index + 1]?.[0] ?? Infinity;
    const isPause = key === "\r" ||
      (index >= waiting ? next - at >= 740 : index === waiting - 1);
    if (!isPause) continue;
    const answer = spelledBy(question, line.trimEnd());
    if (answer && at >= 0) return true;
    if (answer || new Set(line).size === 1) line = "";
  }
  return false;
}

it("a command or a sentence, typed across the question or after it, approves only within the limits", () => {
  let [runs, excused] = [0, 0];
  fc.assert(
    fc.property(
      QUESTIONS,
      TERMINALS,
      ORDINARY,
      fc.constantFrom("", "\r"),
      ms(-6000, 3000),
      RHYTHM,
      ([question, word], terminal, text, enter, start, nextGap) => {
        const arrivals = typedAt(text + enter, start, nextGap);
        const until = Math.max(arrivals.at(-1)[0], 0) + 4000;
        const { ending } = play(question, arrivals, { ...terminal, until });
        runs++;
        if ([undefined, "silence", question.denial.word].includes(ending)) {
          return;
        }
        excused++;
        assert(isWithinLimits(question, arrivals), `${word}: ${arrivals}`);
      },
    ),
    { seed: 2026, numRuns: 2000 },
  );
  assert(excused < runs / 20, `${excused} of ${runs} approved`);
});

it("after any mistake, somebody who waits a moment and answers again gets through", () =>
  fc.assert(
    fc.property(
      QUESTIONS,
      TERMINALS,
      fc.oneof(
        fc.constantFrom("", "t", "н", "hunter2", "ls -", "\r", "y\ny\n"),
        fc.constantFrom("\x1b_a", "\x1b[", "\x1b[200~a\x1b[201~", "\x1b[A"),
      ),
      ms(-500, 1000),
      fc.nat(),
      ms(1100, 2500),
      ms(0, 300),
      ([question, word, answers], terminal, first, start, pick, wait, pace) => {
        const answer = answers[pick % answers.length];
        // After these, a different answer needs a longer pause.
        if (/^[y\r]/.test(first) && first[0] !== answer[0]) wait += 500;
        const arrivals = [[start, first]];
        for (let time = Math.max(start, 0); time < 20_000;) {
          arrivals.push(...typed(answer, time + wait, pace));
          time = arrivals.at(-1)[0];
        }
        // After an Enter that was waiting, keys count only with the terminal's reply.
        const mayBePiped = start < 0 && /[\r\n]/.test(first);
        const replying = mayBePiped && !terminal.follows &&
          terminal.takesDA1 !== false;
        const { ending } = play(question, arrivals, {
          ...replying && { replyAt: 10 },
          ...terminal,
          until: 20_000,
        });
        assertEquals(ending, word);
      },
    ),
    { seed: 2026, numRuns: 1000 },
  ));
