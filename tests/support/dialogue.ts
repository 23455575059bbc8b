// @ts-nocheck: tests need no annotations
// Plays bytes at given times to a question, with no terminal and no clock.
import { advance, begin } from "../../ask/_dialogue.ts";
import { oneOf, PRESS_SPACE, yesOrNo } from "../../ask/_question.ts";

export const CONFIRM = yesOrNo("Go?");
export const CHOOSE = oneOf("Which?", [..."abcdefghi"]);
export const LIST = oneOf("Which?", [..."abcdefghijkl"]);
export const SPACE = PRESS_SPACE;

export const REPLY = "\x1b[?62;c";

/** One key after another, from this time and at this pace. */
export const typed = (keys, from = 100, pace = 120) =>
  [...keys].map((key, index) => [from + index * pace, key]);

const bytesOf = (parts) =>
  Uint8Array.from(
    parts.flatMap(([, part]) => [
      ...typeof part === "string" ? new TextEncoder().encode(part) : part,
    ]),
  );

/**
 * Reads every 10 ms. What came at a negative time was waiting. The screen is what
 * follows the first question, in short, and then `=` and how it ended.
 */
export function play(
  question,
  arrivals,
  { replyAt, until = 15_000, ...setting },
) {
  const all = replyAt ? [[replyAt, REPLY], ...arrivals] : arrivals;
  const between = (from, to) =>
    bytesOf(all.filter(([at]) => from < at && at <= to));

  let dialogue = begin(
    { question, sendsDA1: true, hint: "Pass --yes.", ...setting },
    between(-Infinity, -1),
    0,
  );
  let [screen, time] = ["", 0];
  while (!dialogue.outcome && !dialogue.signal && time < until) {
    dialogue = advance(dialogue, between(time || -1, time + 10), time += 10);
    screen += dialogue.output;
  }

  const ending = dialogue.signal ?? dialogue.outcome?.word ?? dialogue.outcome;
  screen = screen.replaceAll(question.text, "?")
    .replaceAll("That was not an answer.\n", "!")
    .replace(/That was typed before.*\n/g, "<");
  return ending === undefined
    ? { screen }
    : { screen: `${screen}=${ending}`, ending, endedAt: time };
}
