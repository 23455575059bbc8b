// The machine of `confirm` and `choose`. _choice_answer.ts says what a line means, and this
// file whether it came in time to count. Beside the rules of _question.ts:
//
// 1. What was waiting after the last Enter begins the line, unless it is an answer or
//    one key. Then it is dropped.
// 2. A line is early if it begins before the reply to DA1, or within the reading time of
//    the question or of a dropped line. An early line may only deny.
// 3. The keys after an answer that was early may be meant for later questions. So until
//    there has been a second with no key, every other answer is early too.
// 4. While the reply to DA1 is needed, nothing is shown.
// 5. A line that ends with no answer is dropped, and the question is put again.
import { ENTER, PASTED } from "../../parsers/_keys.ts";
import {
  answerOf,
  approvingKey,
  type Attempt,
  hasEnded,
  spelledBy,
  withTyped,
} from "./_choice_answer.ts";
import { BLANK, draw, type Screen } from "./_choice_echo.ts";
import { isErased, NEW_LINE } from "./_line.ts";
import {
  ENTER_MS,
  type Machine,
  MOST_KEYS,
  NO_ANSWER,
  READING_MS,
  startState,
} from "./_machine.ts";
import {
  type Asking,
  dropWholeLines,
  endWith,
  isEnterEarly,
  isReadable,
  kindOfLater,
  LATE_ENTER,
  needsReply,
  noteDrop,
  passOn,
  type QuestionState,
  readQuestionKeys,
  takeSilence,
  TOO_SOON,
  wereWaiting,
} from "./_question.ts";
import type { ChoiceQuestion } from "./_wording.ts";

interface ChoiceState extends QuestionState {
  question: ChoiceQuestion;
  line?: Attempt | undefined;
  screen: Screen;
  /** What is still to be said of a dropped line. */
  complaint?: string | undefined;
  /** When the last line with characters that was dropped had its last key. */
  droppedAt: number;
  /** The first key of an answer that came too soon. */
  refusedKey?: string | undefined;
}

export function choiceMachine(
  question: ChoiceQuestion,
  asking: Asking,
): Machine<ChoiceState> {
  return {
    begin(setting, waiting, time) {
      const started = startState(setting, waiting, time);
      const state: ChoiceState = {
        ...started.state,
        ...asking,
        question,
        output: question.text,
        screen: BLANK,
        droppedAt: -Infinity,
      };
      if (setting.follows === "enter") {
        takeKeys(state, started.keys, time);
        if (started.keys.join("") === ENTER) state.spareEnters = 1;
      } else takeWaiting(state, started.keys);
      return state;
    },
    advance,
    closingOutput: ({ screen: { answer, echo } }) =>
      answer === question.denial
        ? ""
        : `${echo && !answer ? " " : ""}${question.denial.word}\n`,
  };
}

function takeWaiting(state: ChoiceState, keys: string[]): void {
  const { question, startedAt: at } = state;
  const rest = dropWholeLines(state, keys);

  let line: Attempt = {
    ...NEW_LINE,
    isEarly: true,
    arrival: "waiting",
    newKeyAt: at,
  };
  if (keys.at(-1) === ENTER) {
    // Its line stays for a moment, and takes in the rest of a paste.
    state.line = { ...line, closedBy: "enter", lastKeyAt: at };
    return;
  }
  for (const key of rest) line = withTyped(question, line, key, at);
  if (isErased(line)) return;
  if (new Set(line.typed).size === 1 || spelledBy(question, line.typed)) {
    noteDrop(state, { hasText: true, hasEnter: false });
    state.droppedAt = at;
  } else state.line = { ...line, isCancelled: false };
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
  if (isQuiet) takePause(state);
  if (state.outcome) return;

  if (time >= state.deadline) {
    takeSilence(state, state.question.text);
    state.screen = BLANK;
  } else if (state.complaint && !state.line && !needsReply(state)) {
    state.output += `${state.complaint}\n${state.question.text}`;
    state.complaint = undefined;
  }
}

/** Takes and shows the keys of one read, which came after `since`. */
function takeKeys(state: ChoiceState, keys: string[], since: number): void {
  const lastEnter = keys.lastIndexOf(ENTER);
  for (const [index, key] of keys.entries()) {
    const { line } = state;
    const later = line && isAnsweredByTypist(state, line) &&
      kindOfLater(state, keys.slice(index));
    if (later) {
      passOn(state, keys.slice(index));
      line.lastKeyAt = state.readAt;
      if (later === "answer") finish(state, line);
      break;
    }
    takeKey(state, key, since, index < lastEnter);
  }

  if (needsReply(state)) return;
  const drawn = draw(state.question, state.screen, state.line);
  state.screen = drawn.screen;
  state.output += drawn.output;
}

/** Whether the line is an answer and its Enter, and does not look like the start of a paste. */
function isAnsweredByTypist(state: ChoiceState, line: Attempt): boolean {
  if (line.closedBy !== "enter" || line.paste || needsReply(state)) {
    return false;
  }
  const isTyped = line.typed
    ? line.arrival !== "whole" || wereWaiting(state)
    : line.lastKeyAt < state.readAt || !!state.follows;
  return isTyped && !!answerOf(state.question, line);
}

/** `hasEnter`: an Enter follows the key in the same read. */
function takeKey(
  state: ChoiceState,
  key: string,
  since: number,
  hasEnter: boolean,
): void {
  const { question, readAt } = state;
  let { line } = state;
  // Of the answers that are held, the last one counts, unless an earlier one denies.
  if (line && needsReply(state) && hasEnded(question, line, since)) {
    if (answerOf(question, line) === question.denial) return;
    if (key !== ENTER) line = undefined;
    else if (line.closedBy === "enter") return;
  }
  line = withTyped(
    question,
    line ?? {
      ...NEW_LINE,
      isEarly: isEarly(state, key, since, hasEnter),
      arrival: hasEnter ? "whole" : "keys",
      isAfterRefusal: !!state.isAfterDrop && !!state.refusedKey,
      newKeyAt: readAt,
    },
    key,
    readAt,
  );
  if (line.arrival === "waiting") line.arrival = "keys";
  state.line = isErased(line) && key !== PASTED ? undefined : line;
}

/** Rules 2 and 3, for a line that begins with this key. */
function isEarly(
  state: ChoiceState,
  key: string,
  time: number,
  hasEnter: boolean,
): boolean {
  if (key === ENTER) return isEnterEarly(state, time);
  if (wereWaiting(state)) return true;
  const isAtDrop = time - state.droppedAt < READING_MS;
  // It may be the next letter of that line.
  if (isAtDrop && state.expectsEnter) return true;

  // pexpect and Emacs send a line with its Enter, which a person's fingers cannot. At a
  // terminal that has replied, it was the link that joined them.
  const isSent = hasEnter && state.roundTrip === undefined;
  if (state.isScripted || isSent) return false;
  const { question, isAfterDrop, refusedKey } = state;
  const isOther = !!isAfterDrop && !!refusedKey &&
    approvingKey(question, key) !== refusedKey;
  return isAtDrop || isOther || !isReadable(state, time);
}

/** Whether somebody's fingers made this line. A flood of keys never pauses. */
function isByHand(line: Attempt): boolean {
  return line.arrival !== "waiting" && !line.paste &&
    line.typed.length <= MOST_KEYS;
}

/** Judges the line, if it has ended by now. */
function takePause(state: ChoiceState): void {
  const { question, line, mayBePiped, readAt } = state;
  if (!line || readAt - line.lastKeyAt < ENTER_MS) return;
  if (isByHand(line) && !mayBePiped) state.deadline = Infinity;

  if (line.arrival === "waiting" && line.closedBy === "enter") {
    state.line = undefined;
  } else if (hasEnded(question, line, readAt)) {
    const answer = answerOf(question, line);
    if (!answer) drop(state, line);
    else if (!needsReply(state)) finish(state, line);
  }
}

function finish(state: ChoiceState, line: Attempt): void {
  const answer = answerOf(state.question, line)!;
  endWith(state, answer, line.closedBy === "enter" ? "enter" : "key");
}

function drop(state: ChoiceState, line: Attempt): void {
  const { question, question: { preset }, screen } = state;
  const hasText = line.typed !== "";
  let why = line.isEarly && (hasText || preset) ? TOO_SOON : NO_ANSWER;
  if (preset && !hasText && state.expectsEnter) why = LATE_ENTER;
  state.complaint = screen.answer ? why : `\n${why}`;

  if (!state.isAfterDrop) state.refusedKey = undefined;
  if (
    line.isEarly && (line.paste === "lines" || spelledBy(question, line.typed))
  ) {
    state.refusedKey ??= approvingKey(question, line.typed);
  }
  noteDrop(state, { hasText, hasEnter: line.closedBy === "enter" });
  if (hasText) state.droppedAt = line.lastKeyAt;
  state.line = undefined;
  state.screen = BLANK;
}
