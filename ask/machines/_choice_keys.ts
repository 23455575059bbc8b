// The keys by which _missed.ts knows the answers to `confirm` and `choose`.
import { ENTER, UNKNOWN } from "../../parsers/_keys.ts";
import { firstKey, fold, spelledBy, spellingsOf } from "./_choice_answer.ts";
import type { Line } from "./_line.ts";
import { type IsAnswer, TEXT } from "./_missed.ts";
import type { ChoiceQuestion } from "./_wording.ts";

export function answerKeysOf(question: ChoiceQuestion): IsAnswer {
  return (key) =>
    key === ENTER ? !!question.preset : spellingsOf(question).includes(key);
}

/** The first key of each of these lines, and that of what has run together with an answer. */
export function keysDroppedWith(
  question: ChoiceQuestion,
  lines: string,
): string[] {
  return lines.split(/[\r\n]/).flatMap((typed) => {
    const [text, first] = [fold(typed), firstKey(question, typed)];
    const answer = spelledBy(question, first);
    if (!answer || answer.spellings.includes(text)) return [first];

    const [before, ...edited] = text.split(/[\p{Cc}\ufffd]/u);
    const isTakenBack = edited.length > 0 && spelledBy(question, before!);
    if (isTakenBack) return [UNKNOWN];
    // `11` may be two answers here, or one to a long list.
    const number = /^\d+/.exec(text) ?? [];
    const next = [...text.slice(first.length)].find((key) => key !== first);
    return [first, ...number, next ?? first];
  });
}

/** The same for a line that has answered: `nbob` may be a no, and the next question's text. */
export function keysAfterAnswer(
  question: ChoiceQuestion,
  { typed, isCancelled }: Line,
): string[] {
  if (isCancelled) return typed.endsWith(UNKNOWN) ? [] : [TEXT];
  const keys = keysDroppedWith(question, typed);
  return keys.length > 1 ? keys : [];
}
