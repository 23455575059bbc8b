// An entry is the keys that are judged together: what a person types up to Enter or
// a pause. Only a whole entry can answer, so the `y` in `yarn` does not.
import { isEnter, PASTED } from "./_keys.ts";
import {
  type Answer,
  answerTo,
  normalize,
  type Question,
} from "./_question.ts";

/** An entry ends after this long with no key. It is time enough for a habitual Enter. */
const PAUSE_MS = 750;

/** Or this long after Enter, in which the next line of a paste would come. */
const ENTER_MS = 20;

/** The lines of a long paste come further apart, over a network. */
const PASTED_ENTER_MS = 100;

/** Keys this close to a dropped key are dropped too. */
export const EARLY_MS = 400;

/** Nobody presses this many keys for one answer. */
const MOST_KEYS = 64;

/** What a line editor such as rlwrap makes of the reply to DA1: the start of the line. */
const MANGLED_REPLY = /^\d+(;\d*)+c$/;

const BACKSPACES = ["\x7f", "\b"];

export interface Entry {
  /** What was typed, without Enter. Each character holds one byte. */
  keys: string;
  count: number;
  lastKey: string;
  lastKeyAt: number;
  /** It began before the question could be seen, and is dropped. */
  isEarly: boolean;
  /** It is a paste or a flood. */
  isPaste: boolean;
  /** Its time was up while keys were held, and it waits to be judged. */
  hasEnded: boolean;
  /** Whether one of its keys came after the question was written. */
  deservesReply: boolean;
  /** What is on the screen for it: an answer's word, or the digits of a number. */
  shown?: Answer | undefined;
  digits: string;
}

export function newEntry(isEarly: boolean): Entry {
  return {
    keys: "",
    count: 0,
    lastKey: "",
    lastKeyAt: 0,
    isEarly,
    isPaste: false,
    hasEnded: false,
    deservesReply: false,
    digits: "",
  };
}

export function withKey(
  { kind }: Question,
  entry: Entry,
  key: string,
  time: number,
): Entry {
  const isCRLF = entry.lastKey === "\r" && key === "\n";
  // Enters after the Space are only impatience.
  const isImpatient = kind === "space" && isEnter(key);
  const followsEnter = isEnter(entry.lastKey) && !entry.hasEnded && !isCRLF &&
    !isImpatient;
  const isPaste = entry.isPaste || followsEnter || key === PASTED ||
    entry.count >= MOST_KEYS;

  let { keys } = entry;
  if (kind === "list" && BACKSPACES.includes(key)) {
    // The last character may be several bytes of UTF-8.
    keys = keys.replace(/[^\x80-\xbf][\x80-\xbf]*$/, "");
  } else if (!isPaste && !isEnter(key)) {
    keys = (keys + key).replace(MANGLED_REPLY, "");
  }

  return {
    ...entry,
    keys,
    isPaste,
    count: entry.count + 1,
    lastKey: key,
    lastKeyAt: time,
    hasEnded: false,
  };
}

/** The answer that an entry gives so far. In `confirm`, a `no` that was shown stands. */
export function answerOf(question: Question, entry: Entry): Answer | undefined {
  const { kind, denial } = question;
  if (kind === "confirm" && entry.shown === denial) return denial;
  if (entry.isEarly || entry.isPaste) return undefined;
  const answer = answerTo(question, entry.keys);
  const needsEnter = kind === "list" && answer !== denial;
  return needsEnter && !isEnter(entry.lastKey) ? undefined : answer;
}

/** The digits of an entry that is a number from a list, or the start of one. */
export function digitsOf({ kind }: Question, entry: Entry): string | undefined {
  if (kind !== "list" || entry.isEarly || entry.isPaste) return undefined;
  const typed = normalize(entry.keys).trim();
  return /^\d*$/.test(typed) ? typed : undefined;
}

/** Whether the entry has been followed by enough silence, at this time, to end it. */
export function isFollowedByPause(
  question: Question,
  entry: Entry,
  time: number,
): boolean {
  const silence = time - entry.lastKeyAt;
  // The whole pause keeps an Enter after the Space from the prompt that follows.
  const isSpace = question.kind === "space" && !!answerOf(question, entry);
  if (!isEnter(entry.lastKey) || isSpace) {
    return silence >= (entry.isEarly ? EARLY_MS : PAUSE_MS);
  }
  const isLive = entry.isPaste && !entry.isEarly;
  return silence >= (isLive ? PASTED_ENTER_MS : ENTER_MS);
}
