// @ts-nocheck: tests need no annotations
// Simulated people at the questions' machines: every real answer is taken, and no stray
// command approves.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { oneOf, yesOrNo } from "../ask/machines/_wording.ts";
import { playForm } from "./support/forms.ts";
import { choices, CONFIRM, line, play, typed } from "./support/machines.ts";
import { ms } from "./support/people.ts";

const SEEDED = { seed: 2026, numRuns: 400 };
const TEXT = fc.stringMatching(/^[a-z0-9é漢-]([ -~é漢]{0,12}[a-z])?$/);
const PLACES = fc.record({ link: ms(10, 300), workMs: ms(5, 140) });

const GO = yesOrNo("Go?", true);
const WHICH = oneOf("Which?", choices("abc"), "c");
const [NAME, SECRET] = [line("app"), line("", { echo: "stars" })];

it("text that is typed at any pace, begun before or after the question, comes back whole", () =>
  fc.assert(
    fc.property(
      fc.constantFrom(NAME, SECRET, line("", { screen: "rich" })),
      fc.oneof(
        ms(10, 900).map((replyAt) => ({ replyAt })),
        fc.constantFrom({}, { takesDA1: false }, { follows: "enter" }, {
          follows: "key",
        }),
      ),
      TEXT,
      ms(-2000, 2000),
      fc.infiniteStream(fc.oneof(ms(20, 200), ms(200, 3000))),
      (question, terminal, text, time, gaps) => {
        const arrivals = [...text].map((
          key,
        ) => [time += gaps.next().value, key]);
        time = Math.max(time + gaps.next().value, 1);
        const { ending } = play(question, [...arrivals, [time, "\r"]], {
          ...terminal,
          until: time + 3000,
        });
        assertEquals(ending, text);
      },
    ),
    SEEDED,
  ));

/** A question, its answer's keys, what they give, and whether they need it to be read. */
const BY_HEART = fc.oneof(
  fc.tuple(fc.constantFrom(NAME, SECRET), TEXT).map((
    [question, text],
  ) => [question, `${text}\r`, text]),
  fc.constantFrom([NAME, "\r", "app"], [GO, "\r", "yes"], [WHICH, "\r", "c"], [
    GO,
    "n\r",
    "no",
  ]),
);
const ANSWERS = fc.oneof(
  BY_HEART,
  fc.constantFrom([CONFIRM, "y\r", "yes", true], [WHICH, "2\r", "b", true], [
    GO,
    "y",
    "yes",
    true,
  ]),
);

const PEOPLE = fc.record({
  pace: ms(25, 250),
  gap: ms(150, 900),
  reading: ms(450, 1500),
});

/** When each key of these answers arrives. It waits to see a question only where it must. */
function answering(answers, { pace, gap, reading }, place) {
  const questions = answers.map(([question]) => question);
  const arrivals = [];
  for (const [index, [, keys, , needsReading]] of answers.entries()) {
    const [lastAt, lastKey] = arrivals.at(-1) ?? [0];
    let time = lastAt + gap;
    if (needsReading || lastKey !== "\r") {
      const start = playForm(questions, arrivals, place).starts[index];
      assert(start !== undefined, `Question ${index} never came`);
      time = start + place.link + reading;
    }
    arrivals.push(...typed(keys, time, pace));
  }
  return arrivals;
}

it("somebody who knows the questions has every answer taken", () =>
  fc.assert(
    fc.property(
      fc.array(ANSWERS, { minLength: 2, maxLength: 8 }),
      PEOPLE,
      PLACES,
      (answers, person, place) => {
        const questions = answers.map(([question]) => question);
        assertEquals(
          playForm(questions, answering(answers, person, place), place).endings,
          answers.map(([, , value]) => value),
        );
      },
    ),
    SEEDED,
  ));

it("somebody who taps Enter gets every default, from the end of the first reading time", () =>
  fc.assert(
    fc.property(ms(150, 900), ms(-500, 400), PLACES, (gap, from, place) => {
      const taps = typed("\r".repeat(20), from, gap);
      const counted = taps.find(([at]) => at > place.link + 420);
      const { endings, starts } = playForm([GO, NAME, WHICH, GO], taps, place);
      assertEquals(endings, ["yes", "app", "c", "yes"]);
      const firstEndedAt = starts[1] - place.workMs;
      assert(
        firstEndedAt > place.link + 400 && firstEndedAt < counted[0] + 120,
      );
    }),
    SEEDED,
  ));

const STRAYS = fc.constantFrom(
  ...[
    "apt upgrade -y\r",
    "git reset HEAD~2\r",
    "yarn\r",
    "head -1\r",
    "ls\r\r",
    "2 + 2\r",
  ],
  ...["yes | make\r", "\x1b[200~y\r\x1b[201~", "\x1b[A\r"],
);

it("a command that the same person types after their answers approves nothing", () =>
  fc.assert(
    fc.property(
      fc.array(BY_HEART, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(CONFIRM, GO, WHICH),
      STRAYS,
      PEOPLE,
      PLACES,
      (answers, last, stray, person, place) => {
        const arrivals = answering(answers, person, place);
        // A sequence comes in one piece.
        const keys = stray.startsWith("\x1b") ? [stray] : stray;
        arrivals.push(
          ...typed(keys, arrivals.at(-1)[0] + person.gap, person.pace),
        );
        const questions = [...answers.map(([question]) => question), last];
        assertEquals(
          playForm(questions, arrivals, place).endings,
          answers.map(([, , value]) => value),
        );
      },
    ),
    SEEDED,
  ));

it("an Enter that is held after an answer takes no default", () =>
  fc.assert(
    fc.property(ms(15, 90), ms(250, 660), PLACES, (pace, delay, place) => {
      const arrivals = [
        ...typed("ab\r"),
        ...typed("\r".repeat(12), 740 + delay, pace),
      ];
      for (const next of [GO, NAME, WHICH]) {
        assertEquals(playForm([NAME, next], arrivals, place).endings, ["ab"]);
      }
    }),
    { ...SEEDED, numRuns: 100 },
  ));
