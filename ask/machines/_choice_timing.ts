// Whether a key comes in time to answer `confirm` or `choose`, and which answer it belongs to.
//
// 1. A line is early if it begins before the reply to DA1, or within the reading time of
//    the question or of a stray line. An early line may only deny.
// 2. After an answer that ended with Enter, the default's own key counts whenever Enter would.
// 3. With `typeAhead`, a question that follows an answer needs no reading time.
// 4. With `typeAhead`, the key of the next answer ends the line of a bare key.
import { ENTER, isCancel } from "../../parsers/_keys.ts";
import { areBareKeys, type Attempt, fold, hasEnded } from "./_choice_answer.ts";
import { answerKeysOf } from "./_choice_keys.ts";
import { NEW_LINE } from "./_line.ts";
import { onlyAnswer } from "./_missed.ts";
import {
  isAfterDrop,
  isEnterEarly,
  isReadable,
  kindOfLater,
  needsReply,
  type QuestionState,
  wereWaiting,
} from "./_question.ts";
import type { ChoiceQuestion } from "./_wording.ts";

/** Keys that come 150 ms apart have this much quiet between them, wherever the reads fall. */
const NEXT_ANSWER_MS = 130;

export interface Timing extends QuestionState {
  question: ChoiceQuestion;
}

/** A line that begins with this key, which came after `since`. `hasEnter`: so did an Enter. */
export function newLine(
  state: Timing,
  key: string,
  since: number,
  hasEnter: boolean,
): Attempt {
  const { question, follows, missed, readAt } = state;
  const line: Attempt = {
    ...NEW_LINE,
    isEarly: isEarly(state, key, since, hasEnter),
    only: onlyAnswer(missed, answerKeysOf(question)),
    arrival: hasEnter ? "whole" : "keys",
    newKeyAt: readAt,
  };
  // Rule 2.
  const own = question.preset?.spellings[0];
  const isLikeEnter = follows === "enter" && !isEnterEarly(state, since) &&
    own?.[0] === fold(key) && (line.only ?? own) === own;
  return line.isEarly && isLikeEnter
    ? { ...line, isEarly: false, only: own }
    : line;
}

/** Rule 1. */
function isEarly(
  state: Timing,
  key: string,
  since: number,
  hasEnter: boolean,
): boolean {
  if (key === ENTER) return isEnterEarly(state, since);
  if (isRoutine(state)) return false;
  if (wereWaiting(state)) return true;
  // pexpect and Emacs send a line with its Enter, which a person's fingers cannot. At a
  // terminal that has replied, it was the link that joined them.
  const isSent = hasEnter && state.roundTrip === undefined &&
    state.nextEnter !== "late";
  return !isSent && !isReadable(state, since);
}

/** Rule 3. */
export function isRoutine(state: Timing): boolean {
  return !!state.question.typeAhead && !!state.follows && !isAfterDrop(state);
}

/** Rule 4, for a key that came after `since`. */
export function isNextAnswer(
  state: Timing,
  line: Attempt,
  key: string | undefined,
  since: number,
): boolean {
  const { typeAhead, kind } = state.question;
  if (!typeAhead || kind === "list" || needsReply(state)) return false;
  const isBare = !line.closedBy && !line.paste && areBareKeys(line.typed);
  return isBare && areBareKeys(key ?? "") &&
    since - line.lastKeyAt >= NEXT_ANSWER_MS;
}

/** What the keys after an answer's Enter are, if they are no part of its line. */
export function kindAfterEnter(
  state: Timing,
  line: Attempt,
  keys: string[],
  since: number,
): "taps" | "answer" | undefined {
  if (isCancel(keys[0]!)) return undefined;
  // Only the reply to DA1 is still to come.
  if (hasEnded(state.question, line, since)) return "answer";

  const isTyped = line.typed
    ? line.arrival !== "whole" || line.lastKeyAt === state.startedAt
    : line.lastKeyAt < state.readAt || !!state.follows;
  return isTyped ? kindOfLater(state, keys) : undefined;
}
