// The machine of `confirm` and `choose`. _choice_answer.ts says what a line means, and
// _choice_timing.ts whether it came in time to count. Beside the rules of _question.ts:
//
// 1. What was waiting after the last Enter begins the line, unless it is an answer or
//    one key. Then it is dropped.
// 2. While the reply to DA1 is needed, the line is not shown.
// 3. A line that ends with no answer is dropped, and the question is put again.
import { ENTER, PASTED, unmarked } from "../../parsers/_keys.ts";
import {
  answerOf,
  type Attempt,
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
import {
  isNextAnswer,
  isRoutine,
  kindAfterEnter,
  newLine,
  type Timing,
} from "./_choice_timing.ts";
import { isErased, NEW_LINE } from "./_line.ts";
import { ENTER_MS, type Machine, MOST_KEYS, READING_MS } from "./_machine.ts";
import { onlyAnswer } from "./_missed.ts";
import {
  type Asking,
  dropLines,
  endWith,
  isWaitingPaste,
  miss,
  needsReply,
  passOn,
  readQuestionKeys,
  startQuestion,
  takeSilence,
  tell,
} from "./_question.ts";
import type { ChoiceQuestion, Refusal } from "./_wording.ts";

interface ChoiceState extends Timing {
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
      if (setting.draft && keys.length === 0) {
        state.line = {
          ...NEW_LINE,
          typed: setting.draft,
          isEarly: false,
          arrival: "keys",
          newKeyAt: time,
        };
      } else if (areAnswers) {
        takeKeys(state, keys, time);
        if (keys.join("") === ENTER) state.spareEnters = 1;
        show(state);
      }
      return state;
    },
    advance,
    // Only a number waits for its Enter. Any other line would approve by itself.
    draftOf: ({ line }) =>
      line && isNumber(question, line) && !line.isEarly &&
        line.only === undefined
        ? line.typed
        : "",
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
    const { question, line, readAt } = state;
    const later = line && isAnswered(state, line) &&
      kindAfterEnter(state, line, keys.slice(index), since);
    if (later) {
      passOn(state, keys.slice(index));
      if (later === "taps") line.lastKeyAt = readAt;
      else endLine(state, line);
      return;
    }
    const begun = line ?? newLine(state, key, since, index < lastEnter);
    const longer = withTyped(question, begun, key, readAt);
    if (longer.arrival === "waiting") longer.arrival = "keys";
    state.line = isErased(longer) && key !== PASTED ? undefined : longer;
  }
}

/** Whether the line is an answer and its Enter. */
function isAnswered({ question }: ChoiceState, line: Attempt): boolean {
  return line.closedBy === "enter" && !line.paste && !!answerOf(question, line);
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

/** Rule 3. */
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

/** Brings the screen up to date, if rule 2 allows. */
function show(state: ChoiceState): void {
  if (needsReply(state)) return;
  const { screen, output } = draw(state.question, state.screen, state.line);
  state.output += output;
  state.screen = screen;
}
