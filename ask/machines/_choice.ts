// The machine of `confirm` and `choose`. _choice_answer.ts says what a line means, and this
// file whether it came in time to count. Beside the rules of _question.ts:
//
// 1. What was waiting after the last Enter begins the line, unless it is an answer or
//    one key. Then it is dropped.
// 2. A line is early if it begins before the reply to DA1, or within the reading time of
//    the question or of a stray line. An early line may only deny.
// 3. While the reply to DA1 is needed, the line is not shown.
// 4. A line that ends with no answer is dropped, and the question is put again.
// 5. After an answer that ended with Enter, the default's own key counts whenever Enter would.
// 6. With `typeAhead`, a question that follows an answer needs no reading time, and the key of
//    the next answer ends a bare key's line.
import { ENTER, isCancel, PASTED, unmarked } from "../../parsers/_keys.ts";
import {
  answerOf,
  areBareKeys,
  type Attempt,
  fold,
  hasEnded,
  isNumber,
  spelledBy,
  withTyped,
} from "./_choice_answer.ts";
import { BLANK, draw, type Screen } from "./_choice_echo.ts";
import {
  answerKeysOf,
  keysAfterAnswer,
  keysDroppedWith,
} from "./_choice_keys.ts";
import { isErased, NEW_LINE } from "./_line.ts";
import { ENTER_MS, type Machine, MOST_KEYS, READING_MS } from "./_machine.ts";
import { onlyAnswer } from "./_missed.ts";
import {
  type Asking,
  dropLines,
  endWith,
  isAfterDrop,
  isEnterEarly,
  isReadable,
  isWaitingPaste,
  kindOfLater,
  miss,
  needsReply,
  passOn,
  type QuestionState,
  readQuestionKeys,
  startQuestion,
  takeSilence,
  tell,
  wereWaiting,
} from "./_question.ts";
import type { ChoiceQuestion, Refusal } from "./_wording.ts";

/** Keys that come 150 ms apart have this much quiet between them, wherever the reads fall. */
const NEXT_ANSWER_MS = 130;

interface ChoiceState extends QuestionState {
  question: ChoiceQuestion;
  line?: Attempt | undefined;
  screen: Screen;
}

export function choiceMachine(
  question: ChoiceQuestion,
  asking: Asking,
): Machine<ChoiceState> {
  return {
    begin(setting, waiting, time) {
      const { state: started, keys } = startQuestion(
        { ...setting, ...asking },
        waiting,
        time,
      );
      const state: ChoiceState = { ...started, question, screen: BLANK };
      const areAnswers = (state.follows === "enter" || isRoutine(state)) &&
        !isWaitingPaste(keys);
      if (!areAnswers) takeWaiting(state, keys);

      if (state.missed?.isUntold) {
        const isMidRow = keys.length > 0 && keys.at(-1) !== ENTER;
        state.output = (isMidRow ? "\n" : "") + tell(state, "ahead");
      }
      state.output += question.text;
      if (areAnswers) {
        takeKeys(state, keys, time);
        if (keys.join("") === ENTER) state.spareEnters = 1;
        show(state);
      }
      return state;
    },
    advance,
    closingOutput: ({ screen: { answer, echo } }) =>
      answer === question.denial
        ? ""
        : `${echo && !answer ? " " : ""}${question.denial.word}\n`,
  };
}

/** Rule 1. */
function takeWaiting(state: ChoiceState, keys: string[]): void {
  const { question, startedAt: at } = state;
  const start = keys.lastIndexOf(ENTER, -2) + 1;
  const earlier = unmarked(keys.slice(0, start)).slice(0, -1).join("");
  if (start > 0) dropText(state, earlier, true);

  let line: Attempt = {
    ...NEW_LINE,
    isEarly: true,
    arrival: "waiting",
    newKeyAt: at,
  };
  for (const key of keys.slice(start)) {
    line = withTyped(question, line, key, at);
  }
  if (isErased(line)) return;

  const { typed } = line;
  const hasEnter = line.closedBy === "enter";
  const isWhole = hasEnter || (!isNumber(question, line) &&
    (new Set(typed).size === 1 || !!spelledBy(question, typed)));
  if (isWhole) dropText(state, typed, hasEnter);
  // With its Enter the line stays for a moment, and takes in the rest of a paste.
  if (hasEnter || !isWhole) {
    const only = onlyAnswer(state.missed, answerKeysOf(question));
    state.line = { ...line, only, isCancelled: false };
  }
}

function advance(state: ChoiceState, bytes: Uint8Array, time: number): void {
  const { keys, since, isQuiet, hasReply } = readQuestionKeys(
    state,
    bytes,
    time,
  );
  if (state.signal) return;

  if (hasReply && state.line) state.line.isEarly = true;
  takeKeys(state, keys, since);
  show(state);
  if (isQuiet) takePause(state);

  if (!state.outcome && time >= state.deadline) {
    takeSilence(state, state.question.text);
    state.screen = BLANK;
  }
}

/** Takes the keys of one read, which came after `since`. */
function takeKeys(state: ChoiceState, keys: string[], since: number): void {
  if (state.line && isNextAnswer(state, state.line, keys[0], since)) {
    endLine(state, state.line);
    if (state.outcome) return passOn(state, keys);
  }
  const lastEnter = keys.lastIndexOf(ENTER);
  for (const [index, key] of keys.entries()) {
    const { line } = state;
    const later = line && laterKeysAt(state, line, { keys, index, since });
    if (later) {
      passOn(state, keys.slice(index));
      if (later === "taps") line.lastKeyAt = state.readAt;
      else endLine(state, line);
      return;
    }
    takeKey(state, key, since, index < lastEnter);
  }
}

/** Rule 6, for a key that came after `since`. */
function isNextAnswer(
  state: ChoiceState,
  line: Attempt,
  key: string | undefined,
  since: number,
): boolean {
  const { typeAhead, kind } = state.question;
  return !!typeAhead && kind !== "list" && !needsReply(state) && !!key &&
    !line.closedBy && !line.paste && areBareKeys(line.typed) &&
    areBareKeys(key) &&
    since - line.lastKeyAt >= NEXT_ANSWER_MS;
}

/** Whether rule 6 waives the reading time. */
function isRoutine(state: ChoiceState): boolean {
  return !!state.question.typeAhead && !!state.follows && !isAfterDrop(state);
}

/** What the keys from this index on are, if the line is an answer that they are no part of. */
function laterKeysAt(
  state: ChoiceState,
  line: Attempt,
  { keys, index, since }: { keys: string[]; index: number; since: number },
): "taps" | "answer" | undefined {
  const { question, readAt, follows } = state;
  if (line.closedBy !== "enter" || line.paste) return undefined;
  if (!answerOf(question, line) || isCancel(keys[index]!)) return undefined;
  // It is waiting for the reply to DA1.
  if (hasEnded(question, line, since)) return "answer";

  const isTyped = line.typed
    ? line.arrival !== "whole" || line.lastKeyAt === state.startedAt
    : line.lastKeyAt < readAt || !!follows;
  return isTyped ? kindOfLater(state, keys.slice(index)) : undefined;
}

/** `hasEnter`: an Enter follows the key in the same read. */
function takeKey(
  state: ChoiceState,
  key: string,
  since: number,
  hasEnter: boolean,
): void {
  const { question, readAt } = state;
  const begun = state.line ?? newLine(state, key, since, hasEnter);
  const line = withTyped(question, begun, key, readAt);
  if (line.arrival === "waiting") line.arrival = "keys";
  state.line = isErased(line) && key !== PASTED ? undefined : line;
}

/** A line that begins with this key. */
function newLine(
  state: ChoiceState,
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
  // Rule 5.
  const own = question.preset?.spellings[0];
  const isLikeEnter = follows === "enter" && !isEnterEarly(state, since) &&
    own?.[0] === fold(key) && (line.only ?? own) === own;
  return line.isEarly && isLikeEnter
    ? { ...line, isEarly: false, only: own }
    : line;
}

/** Rule 2, for a line that begins with this key. */
function isEarly(
  state: ChoiceState,
  key: string,
  time: number,
  hasEnter: boolean,
): boolean {
  if (key === ENTER) return isEnterEarly(state, time);
  if (isRoutine(state)) return false;
  if (wereWaiting(state)) return true;
  // pexpect and Emacs send a line with its Enter, which a person's fingers cannot. At a
  // terminal that has replied, it was the link that joined them.
  const isSent = hasEnter && state.roundTrip === undefined &&
    state.nextEnter !== "late";
  return !isSent && !isReadable(state, time);
}

/** Judges the line, if it has ended by now. */
function takePause(state: ChoiceState): void {
  const { question, line, mayBePiped, readAt } = state;
  if (!line || readAt - line.lastKeyAt < ENTER_MS) return;
  const isWaiting = line.arrival === "waiting";
  // A flood of keys never pauses, and so these were somebody's fingers.
  const isByHand = !isWaiting && !line.paste && line.typed.length <= MOST_KEYS;
  if (isByHand && !mayBePiped) state.deadline = Infinity;

  if (isWaiting && line.closedBy === "enter") state.line = undefined;
  else if (hasEnded(question, line, readAt)) endLine(state, line);
}

function endLine(state: ChoiceState, line: Attempt): void {
  const { question } = state;
  const answer = answerOf(question, line);
  if (!answer) return refuse(state, line);
  if (needsReply(state)) return;

  show(state);
  endWith(state, answer, line.closedBy === "enter" ? "enter" : "key");
  const rest = keysAfterAnswer(question, line);
  if (rest.length > 0) miss(state, rest, answerKeysOf(question));
}

/** Rule 4. */
function refuse(state: ChoiceState, line: Attempt): void {
  const { question, question: { preset }, screen, unread } = state;
  const hasText = /[^\n]/.test(line.typed);
  const isTooSoon = line.isEarly || line.only !== undefined;
  let why: Refusal = isTooSoon && (hasText || preset) ? "early" : "wrong";
  if (preset && !hasText && state.nextEnter === "late") why = "late";

  const kept = unread && `\n${unread.replace(/\n$/, "")}`;
  dropText(state, line.typed + kept, line.closedBy === "enter");
  state.output += (screen.answer ? "" : "\n") + tell(state, why) +
    question.text;
  state.line = undefined;
  state.screen = BLANK;
}

/** Drops one or more lines. `hasEnter`: the last has had its Enter. */
function dropText(state: ChoiceState, text: string, hasEnter: boolean): void {
  const isAnswer = answerKeysOf(state.question);
  const keys = keysDroppedWith(state.question, text);
  dropLines(state, keys, { hasEnter, isAnswer });

  // Somebody who repeats an answer knows the question, but a stray line shows no such thing.
  if (keys[0] === ENTER || isAnswer(keys[0]!)) return;
  state.readableAt = Math.max(state.readableAt, state.lastKeyAt + READING_MS);
}

/** Brings the screen up to date, if rule 3 allows. */
function show(state: ChoiceState): void {
  if (needsReply(state)) return;
  const { screen, output } = draw(state.question, state.screen, state.line);
  state.output += output;
  state.screen = screen;
}
