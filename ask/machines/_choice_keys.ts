// The keys by which _missed.ts knows the answers to `confirm` and `choose`.
import { ENTER, UNKNOWN } from "../../parsers/_keys.ts";
import { firstKey, fold, spelledBy, spellingsOf } from "./_choice_answer.ts";
import type { Line } from "./_line.ts";
import { type IsAnswer, TEXT } from "./_missed.ts";
import type { ChoiceQuestion } from "./_wording.ts";

/** Stands for a digit that may have been part of a number, for a long list that comes later. */
const NUMBER = "number";

export function answerKeysOf(question: ChoiceQuestion): IsAnswer {
  return (key) => {
    if (key === ENTER) return !!question.preset;
    if (key === NUMBER) return question.kind === "list";
    return spellingsOf(question).includes(key);
  };
}

/** The keys that are lost with one or more lines. */
export function keysDroppedWith(
  question: ChoiceQuestion,
  text: string,
): string[] {
  const keys = keysOf(question, text);
  const hasDigit = keys.some((key) => /^\d/.test(key));
  return hasDigit && question.kind === "choose" ? [...keys, NUMBER] : keys;
}

/** Those of a line that has answered: `nbob` may be a no, and the next question's text. */
export function keysAfterAnswer(
  question: ChoiceQuestion,
  { typed, isCancelled }: Line,
): string[] {
  if (isCancelled) return typed.endsWith(UNKNOWN) ? [] : [TEXT];
  const hasRest = keysOf(question, typed).length > 1;
  return hasRest ? keysDroppedWith(question, typed) : [];
}

/** The first key of each line, and that of what has run together with an answer. */
function keysOf(question: ChoiceQuestion, lines: string): string[] {
  return lines.split(/[\r\n]/).flatMap((typed) => {
    const [text, first] = [fold(typed), firstKey(question, typed)];
    const answer = spelledBy(question, first);
    if (!answer || answer.spellings.includes(text)) return [first];

    const [before, ...edited] = text.split(/[\p{Cc}\ufffd]/u);
    const isTakenBack = edited.length > 0 && spelledBy(question, before!);
    if (isTakenBack) return [UNKNOWN];
    const next = [...text.slice(first.length)].find((key) => key !== first);
    return [first, next ?? first];
  });
}
