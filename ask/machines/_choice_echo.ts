// What is on the screen after a question, and the plain text that changes it.
import { answerOf, type Attempt, echoOf, leadsTo } from "./_choice_answer.ts";
import { retype } from "./_screen.ts";
import type { Answer, ChoiceQuestion } from "./_wording.ts";

export interface Screen {
  echo: string;
  /** The answer whose word follows the echo, and has ended the screen's line. */
  answer?: Answer | undefined;
}

export const BLANK: Screen = { echo: "" };

/** Brings the screen up to date with the line. */
export function draw(
  question: ChoiceQuestion,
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
  // A number stays on the screen. It may have been mended in the same read as its Enter.
  const number = answer === question.denial
    ? before.echo
    : answer.spellings[0]!;
  const echo = /^\d+$/.test(before.echo) ? number : "";
  const output = `${retype(before.echo, echo)}${echo && " "}${answer.word}\n`;
  return { screen: { echo, answer }, output };
}
