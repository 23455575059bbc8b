// @ts-nocheck: tests need no annotations
// Simulated people, and the forms that they fill in.
import fc from "fast-check";
import { oneOf, yesOrNo } from "../../ask/machines/_wording.ts";
import { playForm } from "./forms.ts";
import { choices, line, routine } from "./machines.ts";

export const ms = (min, max) => fc.integer({ min, max });

const LETTERS = "abcdefghijkl";

/** Many of these begin as an answer to another question does. */
const WORDS = [
  "bob",
  "hunter2",
  "yak",
  "nginx",
  "2fa",
  "dev",
  "y",
  "n",
  "1",
  "é漢",
];

/** Each gives a question, the keys of an answer without its Enter, and what that means. */
const CONFIRMS = fc.tuple(
  fc.constantFrom(undefined, true, false),
  fc.constantFrom("y", "n", "y", "n", "yes", "no"),
).map(([preset, keys]) => ({
  question: yesOrNo("Go?", preset),
  keys,
  meant: keys[0] === "y" ? "yes" : "no",
}));

const CHOICES = fc.tuple(fc.constantFrom(3, 3, 6, 12), fc.boolean(), fc.nat())
  .map(([count, hasDefault, pick]) => ({
    question: oneOf(
      "Which?",
      choices(LETTERS.slice(0, count)),
      hasDefault ? "c" : undefined,
    ),
    keys: `${pick % count + 1}`,
    meant: LETTERS[pick % count],
  }));

const TEXTS = fc.tuple(
  fc.constantFrom(line(), line("app"), line("", { echo: "stars" })),
  fc.constantFrom(...WORDS),
).map(([question, keys]) => ({ question, keys, meant: keys }));

const canBeBare = ({ question: { kind }, keys }) =>
  (kind === "confirm" || kind === "choose") && /^\w$/.test(keys);

const withEnter = (answer) => ({ ...answer, keys: `${answer.keys}\r` });

function byDefault(answer) {
  const { question, question: { kind, preset } } = answer;
  if (kind && !preset) return withEnter(answer);
  return { question, keys: "\r", meant: kind ? preset.word : preset };
}

export const asRoutine = (answer) => ({
  ...answer,
  question: routine(answer.question),
});

const ANY = fc.oneof(CONFIRMS, CONFIRMS, CHOICES, TEXTS);
export const WITH_ENTER = fc.oneof(
  ANY.map(withEnter),
  ANY.map(withEnter),
  ANY.map(byDefault),
);
export const BARE = fc.oneof(CONFIRMS, CHOICES).filter(canBeBare);

export const formOf = (answers) =>
  fc.array(answers, { minLength: 3, maxLength: 7 });
const maybeRoutine = (answers) => fc.oneof(answers, answers.map(asRoutine));

/** The manual's limit: an Enter soon after a bare key belongs to that key. */
const withinLimits = (form) =>
  form.every(({ keys }, index) => keys !== "\r" || canFollow(form[index - 1]));
const canFollow = (before) => !before || before.keys.endsWith("\r");

export const FORMS = fc.oneof(
  ...[WITH_ENTER, BARE, fc.oneof(WITH_ENTER, BARE)].flatMap((answers) => [
    formOf(answers),
    formOf(answers.map(asRoutine)),
    formOf(maybeRoutine(answers)),
  ]),
).filter(withinLimits);

/** Starting a question takes a moment, even with no work before it. */
const NO_WORK = ms(5, 60);
const placeOf = (work) =>
  fc.record({
    link: ms(10, 300),
    workMs: fc.array(work, { minLength: 7, maxLength: 7 }),
  });
export const IDLE_PLACES = placeOf(NO_WORK);
export const PLACES = fc.oneof(
  IDLE_PLACES,
  placeOf(fc.oneof(NO_WORK, ms(60, 2000))),
);

/** A person's pace, as numbers from 0 to 1: one for each gap, and used in a circle. */
export const PACES = fc.noBias(
  fc.array(ms(0, 100), { minLength: 13, maxLength: 13 }),
)
  .map((parts) => parts.map((part) => part / 100));

/** Types answers one after another from this time, with no look at the screen. */
export function blindly(
  answers,
  time,
  pace,
  { afterBareKey = [300, 1200] } = {},
) {
  const arrivals = [];
  for (const { keys } of answers) {
    for (const [index, key] of [...keys].entries()) {
      const afterAnswer = key === "\r" ? [150, 650] : afterBareKey;
      const [min, max] = index < [...keys].length - 1 ? [60, 200] : afterAnswer;
      arrivals.push([time, key]);
      time += Math.round(
        min + (max - min) * pace[arrivals.length % pace.length],
      );
    }
  }
  return arrivals;
}

/** As `playForm`. `story` tells what happened, for a test that fails. */
export function fillIn(answers, arrivals, place) {
  const form = playForm(
    answers.map(({ question }) => question),
    arrivals,
    place,
  );
  const routines = answers.map(({ question }) => !!question.typeAhead);
  return {
    ...form,
    story: JSON.stringify({ arrivals, place, routines, ...form }),
  };
}

/** Adds the keys of somebody who waits to see each question that is left, and reads it. */
export function attentively(
  answers,
  arrivals,
  { from = 0, readingMs, pace, habitMs },
  place,
) {
  for (let index = from; index < answers.length; index++) {
    const shownAt = fillIn(answers, arrivals, place).shownAt[index];
    if (shownAt === undefined) break;
    const time = Math.max(
      shownAt + place.link + readingMs,
      (arrivals.at(-1)?.[0] ?? 0) + 150,
    );
    arrivals = [...arrivals, ...blindly([answers[index]], time, pace)];
    if (habitMs && canBeBare(answers[index])) {
      arrivals.push([time + habitMs, "\r"]);
    }
  }
  return arrivals;
}
