// @ts-nocheck: tests need no annotations
// Simulated people fill in a whole form. The answers that come back are the first of those
// that they meant, in order, and nobody is stopped for good.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import {
  asRoutine,
  attentively,
  BARE,
  blindly,
  fillIn,
  formOf,
  FORMS,
  IDLE_PLACES,
  ms,
  PACES,
  PLACES,
  WITH_ENTER,
} from "./support/people.ts";

const check = (numRuns, ...property) =>
  fc.assert(fc.property(...property), { seed: 2026, numRuns });
const meant = (answers) => answers.map(({ meant }) => meant);

function assertWhole(answers, arrivals, place) {
  const { endings, screens, story } = fillIn(answers, arrivals, place);
  assertEquals(endings, meant(answers), story);
  return screens.join("");
}

/** When the first key comes. The first question is printed at 0. */
const STARTS = fc.noBias(ms(-1500, 1500));
const READING = ms(450, 1500);

it("whoever types without looking gets no wrong answer, and is told if the form stops", () => {
  const counts = { whole: 0, stopped: 0 };
  check(2000, FORMS, STARTS, PACES, PLACES, (answers, start, pace, place) => {
    const { endings, screens, story } = fillIn(
      answers,
      blindly(answers, start, pace),
      place,
    );
    assertEquals(endings, meant(answers).slice(0, endings.length), story);
    const isWhole = endings.length === answers.length;
    counts[isWhole ? "whole" : "stopped"]++;
    if (!isWhole) {
      assert(screens.join("").includes("then answer again"), story);
    }
  });
  assert(counts.whole > 100 && counts.stopped > 100, JSON.stringify(counts));
});

it("whoever waits for each question is never stopped, also with a habitual Enter", () =>
  check(
    200,
    FORMS,
    fc.record({
      readingMs: READING,
      pace: PACES,
      habitMs: fc.option(ms(60, 1100)),
    }),
    PLACES,
    (answers, person, place) => {
      const arrivals = attentively(answers, [], person, place);
      const screen = assertWhole(answers, arrivals, place);
      if (!person.habitMs) assert(!/ignored|again/.test(screen), screen);
    },
  ));

it("whoever was stopped gets through after a pause of 2 seconds", () =>
  check(300, FORMS, STARTS, PACES, PLACES, (answers, start, pace, place) => {
    const blind = blindly(answers, start, pace);
    const { endings: { length: stop }, starts } = fillIn(answers, blind, place);
    fc.pre(stop < answers.length);

    const pausedAt = Math.max(blind.at(-1)[0], starts[stop]);
    const again = blindly([answers[stop]], pausedAt + 2000, pace);
    const person = { from: stop + 1, readingMs: 450, pace };
    const arrivals = attentively(answers, [...blind, ...again], person, place);
    assertWhole(answers, arrivals, place);
  }));

it("whoever repeats one answer gets through a loop", () =>
  check(
    300,
    fc.oneof(WITH_ENTER, BARE).filter(({ question, keys }) =>
      question.kind || keys === "\r"
    ),
    fc.boolean(),
    STARTS,
    PACES,
    PLACES,
    (one, isRoutine, start, pace, place) => {
      const answers = Array(4).fill(isRoutine ? asRoutine(one) : one);
      // Without `typeAhead`, a bare key ends only with a pause.
      const arrivals = blindly(Array(80).fill(one), start, pace, {
        afterBareKey: [isRoutine ? 300 : 800, 1200],
      });
      assertWhole(answers, arrivals, place);
    },
  ));

it("with typeAhead and no work, whoever could read the first question gets through", () =>
  check(
    600,
    fc.oneof(formOf(WITH_ENTER.map(asRoutine)), formOf(BARE.map(asRoutine))),
    READING,
    PACES,
    IDLE_PLACES,
    (answers, readingMs, pace, place) => {
      const arrivals = blindly(answers, place.link + readingMs, pace);
      assertWhole(answers, arrivals, place);
    },
  ));
