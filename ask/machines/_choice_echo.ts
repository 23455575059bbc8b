// What is on the screen after a question, and the plain text that changes it.
import { answerOf, echoOf, leadsTo } from "./_choice_answer.ts";
import type { Attempt } from "./_choice_line.ts";
import type { Answer, Question } from "./_wording.ts";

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
  // A line of text is its own word, and is finished only when it has ended.
  const answer = question.kind === "text"
    ? undefined
    : line && answerOf(question, line);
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

/** The characters that take no column, and those of East Asia and the emoji, which take two. */
const NO_WIDTH = /[\p{M}\p{Cf}]/gu;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/gu;

/** Erases what differs, and writes the rest. */
function retype(shown: string, wanted: string): string {
  if (wanted.startsWith(shown)) return wanted.slice(shown.length);
  let kept = "";
  for (const [char] of shown.matchAll(/\P{M}\p{M}*/gu)) {
    if (!wanted.startsWith(char, kept.length)) break;
    kept += char;
  }
  const erased = shown.slice(kept.length).replace(NO_WIDTH, "").replace(
    WIDE,
    "  ",
  );
  return "\b \b".repeat([...erased].length) + wanted.slice(kept.length);
}
