// What is on the screen after a question, and the plain text that changes it.
import { answerOf, type Attempt, echoOf, leadsTo } from "./_judge.ts";
import type { Answer, Question } from "./_question.ts";

export interface Screen {
  echo: string;
  /** The answer whose word follows the echo, and has ended the screen's line. */
  answer?: Answer | undefined;
}

export const BLANK: Screen = { echo: "" };

/** Brings the screen up to date with the line. */
export function draw(
  question: Question,
  before: Screen,
  line: Attempt | undefined,
): { screen: Screen; output: string } {
  const answer = line && answerOf(question, line);
  if (before.answer) {
    const stands = answer === before.answer ||
      (!answer && line && !line.isEarly && leadsTo(before.answer, line));
    if (stands) return { screen: before, output: "" };
    const { screen, output } = draw(question, BLANK, line);
    return { screen, output: question.text + output };
  }
  if (!answer) {
    const echo = line ? echoOf(question, line) : "";
    return { screen: { echo }, output: retype(before.echo, echo) };
  }
  const echo = /^\d+$/.test(before.echo) ? before.echo : "";
  const output = `${retype(before.echo, echo)}${echo && " "}${answer.word}\n`;
  return { screen: { echo, answer }, output };
}

/** Erases what differs, and writes the rest. */
function retype(shown: string, wanted: string): string {
  let kept = 0;
  while (kept < shown.length && shown[kept] === wanted[kept]) kept++;
  return "\b \b".repeat(shown.length - kept) + wanted.slice(kept);
}
