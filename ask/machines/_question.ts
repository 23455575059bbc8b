// The rules that `confirm`, `choose` and `text` share:
//
// 1. Until the reply to DA1, or for 2 seconds without one, nothing ends the question. If
//    the keys may be piped text, only the reply will do.
// 2. Enter alone counts once the question could be read. After a dropped line that had
//    characters, it needs a second with no key, so that it never stands in for that line.
// 3. After 10 seconds with neither the reply nor a key, nobody is there. A question that
//    sent no DA1 cannot tell, so it gives its hint once and waits on.
// 4. If the question follows an answer that ended with Enter, Enter alone counts at once,
//    and the keys that were waiting were typed for this question.
// 5. What a typist goes on to type after an answer's Enter is kept for the next question.
import { ENTER, isControl, PASTED, unmarked } from "../../parsers/_keys.ts";
import {
  type MachineState,
  type Read,
  READING_MS,
  readKeys,
  REPLY_MS,
  TAPPING_MS,
} from "./_machine.ts";
import { plainLine } from "./_wording.ts";

export const TOO_SOON =
  "That came too soon, so it was ignored. Wait a moment, then answer again.";
export const LATE_ENTER = "That Enter ended the line that was ignored.";

/** A slow link or a busy program can put this many of a typist's keys in one read. */
const BUNCHED_KEYS = 8;

export interface Asking {
  /** How to answer without being asked. */
  hint: string;
  /** A test types the keys, and needs no time to read. */
  isScripted: boolean;
}

export interface QuestionState extends MachineState, Asking {
  /** A line with characters was dropped, and there has been no second of quiet since. */
  isAfterDrop?: boolean;
  /** That line has had no Enter yet, so the next one is its own. */
  expectsEnter?: boolean;
  /** How many more Enters may be taps. One that was waiting may be much older than the next. */
  spareEnters?: number;
  /** The last key of the answer, if a question may follow it. */
  endedBy?: "enter" | "key" | undefined;
}

/** As `readKeys`. A second of quiet has ended the wait of rule 2 by then. */
export function readQuestionKeys(
  state: QuestionState,
  bytes: Uint8Array,
  time: number,
): Read {
  if (state.readAt - state.lastKeyAt >= TAPPING_MS) state.isAfterDrop = false;
  return readKeys(state, bytes, time);
}

/** Rule 1. */
export function needsReply(state: QuestionState): boolean {
  const { awaitsReply, mayBePiped, readAt, startedAt } = state;
  return awaitsReply && (mayBePiped || readAt - startedAt < REPLY_MS);
}

/** Whether a key that came after this time can be a reaction to the question. */
export function isReadable(state: QuestionState, time: number): boolean {
  const { isScripted, startedAt, roundTrip = 0 } = state;
  return isScripted || time >= startedAt + roundTrip + READING_MS;
}

/** Rule 2, for an Enter that came after this time. */
export function isEnterEarly(state: QuestionState, time: number): boolean {
  return !!state.isAfterDrop || !!state.expectsEnter ||
    (state.follows !== "enter" && !isReadable(state, time));
}

/** Notes for rule 2 that a line was dropped. A dropped Enter starts no new wait. */
export function noteDrop(
  state: QuestionState,
  line: { hasText: boolean; hasEnter: boolean },
): void {
  state.isAfterDrop = line.hasText || !!state.isAfterDrop ||
    !!state.expectsEnter;
  state.expectsEnter = line.hasText && !line.hasEnter;
  state.spareEnters = 0;
  state.unread = "";
}

/** Drops the lines among the keys that were waiting, and gives what follows the last. */
export function dropWholeLines(state: QuestionState, keys: string[]): string[] {
  const lines = keys.slice(0, keys.lastIndexOf(ENTER) + 1);
  const hasText = lines.some((key) => key !== ENTER);
  noteDrop(state, { hasText, hasEnter: true });
  return keys.slice(lines.length);
}

/** Whether the keys of one read may be a typist's, rather than a paste. */
export function isTyping(keys: string[]): boolean {
  return keys.length <= BUNCHED_KEYS && !keys.includes(PASTED) &&
    !/\r[^\r]+\r/.test(keys.join(""));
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

/** Keeps keys for the next question. As CR, an Enter would join a line feed that follows it. */
export function passOn(state: QuestionState, keys: string[]): void {
  state.unread += unmarked(keys).join("").replaceAll(ENTER, "\n");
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
