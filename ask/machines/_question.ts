// The rules that `confirm`, `choose` and `text` share, beside that of _missed.ts:
//
// 1. Until the reply to DA1, or for 2 seconds without one, nothing ends the question. If
//    the keys may be piped text, only the reply will do.
// 2. Enter alone counts once the question could be read. After a dropped line that had
//    characters, it needs a second with no key, so that it never stands in for that line.
// 3. After 10 seconds with neither the reply nor a key, nobody is there. A question that
//    sent no DA1 cannot tell, so it gives its hint once and waits on.
// 4. If the question follows an answer that ended with Enter, Enter alone counts at once,
//    and the keys that were waiting were typed for this question, unless they are a paste.
// 5. What a typist goes on to type after an answer's Enter is kept for the next question.
import { ENTER, isControl, PASTED, unmarked } from "../../parsers/_keys.ts";
import {
  type MachineState,
  PAUSE_MS,
  type Read,
  READING_MS,
  readKeys,
  REPLY_MS,
  type Setting,
  startState,
  TAPPING_MS,
} from "./_machine.ts";
import { type IsAnswer, MISSED_MS, withDropped } from "./_missed.ts";
import {
  PAUSE_AND_ANSWER,
  plainLine,
  type Refusal,
  REFUSALS,
} from "./_wording.ts";

/** A slow link or a busy program can put this many of a typist's keys in one read. */
const BUNCHED_KEYS = 8;

export interface Asking {
  /** How to answer without being asked. */
  hint: string;
  /** A test types the keys. It needs no time to read, and misses no answer. */
  isScripted: boolean;
}

export interface QuestionState extends MachineState, Asking {
  /** A key that comes from this time on can be a reaction to what is on the screen. */
  readableAt: number;
  /**
   * What an Enter alone would be: `early` by rule 2, the `late` end of a line that was
   * dropped without its Enter, or the `habit` of somebody who has answered with a bare key.
   */
  nextEnter?: "early" | "late" | "habit" | undefined;
  /** How many more Enters may be taps. One that was waiting may be much older than the next. */
  spareEnters?: number;
  /** The last key of the answer, if a question may follow it. */
  endedBy?: "enter" | "key" | undefined;
}

/** As `startState`. A habitual Enter is left out of the keys. */
export function startQuestion(
  setting: Setting & Asking,
  waiting: Uint8Array,
  time: number,
): { state: QuestionState; keys: string[] } {
  const { hint, isScripted, follows, isAfterKey, roundTrip = 0 } = setting;
  const { state: started, keys } = startState(setting, waiting, time);
  const readableAt = time + roundTrip + READING_MS;
  const state: QuestionState = { ...started, hint, isScripted, readableAt };
  if (isAfterKey && keys[0] === ENTER) keys.shift();
  else if (follows === "key") state.nextEnter = "habit";
  return { state, keys };
}

/** As `readKeys`. A second of quiet has ended the wait of rule 2 by then. */
export function readQuestionKeys(
  state: QuestionState,
  bytes: Uint8Array,
  time: number,
): Read {
  const quiet = state.readAt - state.lastKeyAt;
  if (state.nextEnter === "early" && quiet >= TAPPING_MS) {
    state.nextEnter = undefined;
  }
  const read = readKeys(state, bytes, time);
  if (read.hasReply) state.readableAt = time + READING_MS;
  return read;
}

/** Rule 1. */
export function needsReply(state: QuestionState): boolean {
  const { awaitsReply, mayBePiped, readAt, startedAt } = state;
  return awaitsReply && (mayBePiped || readAt - startedAt < REPLY_MS);
}

export function isReadable(state: QuestionState, time: number): boolean {
  return state.isScripted || time >= state.readableAt;
}

/** Whether a line with characters was dropped, and Enter must not stand in for it. */
export function isAfterDrop({ nextEnter }: QuestionState): boolean {
  return nextEnter === "early" || nextEnter === "late";
}

/** Rule 2, for an Enter that came after this time. */
export function isEnterEarly(state: QuestionState, time: number): boolean {
  return isAfterDrop(state) ||
    (state.follows !== "enter" && !isReadable(state, time));
}

/** Notes that lines which begin with these keys will answer no question. */
export function miss(
  state: QuestionState,
  keys: string[],
  isAnswer: IsAnswer,
): void {
  if (state.isScripted) return;
  // Enters that were waiting are mostly impatience.
  const isImpatient = wereWaiting(state) && keys.every((key) => key === ENTER);
  const until = state.lastKeyAt + (isImpatient ? PAUSE_MS : MISSED_MS);
  state.missed = withDropped(state.missed, keys, { isAnswer, until });
}

/** Drops lines that begin with these keys, and what was kept for the next question. */
export function dropLines(
  state: QuestionState,
  keys: string[],
  { hasEnter, isAnswer }: { hasEnter: boolean; isAnswer: IsAnswer },
): void {
  const { nextEnter } = state;
  const hasText = keys.some((key) => key !== ENTER);
  const endsEarlierKeys = !hasText && keys.length === 1 &&
    (nextEnter === "late" || nextEnter === "habit");
  if (!endsEarlierKeys) miss(state, keys, isAnswer);

  // Whoever has missed an Enter alone will give it again, once they have looked.
  const isOpen = hasText && !hasEnter && !state.missed?.keys.includes(ENTER);
  if (isOpen) state.nextEnter = "late";
  else state.nextEnter = hasText || isAfterDrop(state) ? "early" : undefined;
  state.spareEnters = 0;
  state.unread = "";
}

/** The line that tells of a drop. */
export function tell(state: QuestionState, why: Refusal): string {
  const needsPause = why === "early" || !!state.missed;
  state.missed &&= { ...state.missed, isUntold: false };
  return `${REFUSALS[why]}${needsPause ? ` ${PAUSE_AND_ANSWER}` : ""}\n`;
}

/** Whether the keys of one read may be a typist's, rather than a paste. */
export function isTyping(keys: string[]): boolean {
  return keys.length <= BUNCHED_KEYS && !keys.includes(PASTED) &&
    !/\r[^\r]+\r/.test(keys.join(""));
}

/** Whether the keys that were waiting are a paste. Nothing marks one between two questions. */
export function isWaitingPaste(keys: string[]): boolean {
  return keys.length > BUNCHED_KEYS && keys.slice(0, -1).includes(ENTER);
}

/** Whether the keys that are being taken were waiting when the question began. */
export function wereWaiting(state: QuestionState): boolean {
  return state.readAt === state.startedAt;
}

/** What the keys just after an Enter are. `undefined` is for a paste or a held key. */
export function kindOfLater(
  state: QuestionState,
  keys: string[],
): "taps" | "answer" | undefined {
  if (keys.every((key) => key === ENTER)) {
    state.spareEnters = (state.spareEnters ?? 0) - keys.length;
    return state.spareEnters >= 0 ? "taps" : undefined;
  }
  const isTyped = isTyping(keys) && !isControl(keys[0]!) &&
    (!!state.follows || !keys.includes(ENTER));
  return isTyped || wereWaiting(state) ? "answer" : undefined;
}

/** Keys as the next question gets them. As CR, an Enter would join a line feed that follows it. */
export function asKept(keys: string[]): string {
  return unmarked(keys).join("").replaceAll(ENTER, "\n");
}

export function passOn(state: QuestionState, keys: string[]): void {
  state.unread += asKept(keys);
}

/** Nothing follows while a reply to DA1 is owed, since nobody is known to be there. */
export function endWith(
  state: QuestionState,
  answer: { value: unknown },
  lastKey: "enter" | "key",
): void {
  state.outcome = answer;
  if (!state.awaitsReply) state.endedBy = lastKey;
}

/** Rule 3. It ends the question, or else gives the hint and then this text. */
export function takeSilence(state: QuestionState, repeated: string): void {
  state.deadline = Infinity;
  state.output += "\n";
  if (state.awaitsReply) state.outcome = "silence";
  else {
    state.output += plainLine(`Still waiting for an answer. ${state.hint}`) +
      repeated;
  }
}
