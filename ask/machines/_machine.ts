// What the three machines have in common: _choice.ts, _text.ts and _wait.ts. Each is told
// of bytes and times, and changes only its own state: it has no terminal and no clock. Each
// must find out whether anybody is there.
//
// DA1 is a query that a terminal answers by itself. It goes out first, so its reply shows
// that a terminal is listening, and marks the moment at which our text was drawn there.
import {
  ENTER,
  ESC,
  type KeyParser,
  NEW_PARSER,
  parseKeys,
  REPLY,
  unfinished,
} from "../../parsers/_keys.ts";
import type { KeySignal } from "../../parsers/_replies.ts";
import { type Missed, withKeyAt } from "./_missed.ts";

/** After this long with no reply, the terminal is taken for one that gives none. */
export const REPLY_MS = 2000;

/** After this long with neither the reply nor a key, nobody is there. */
export const SILENCE_MS = 10_000;

/** Nobody reads a question faster, and keys this close together belong together. */
export const READING_MS = 400;

/** A pause this long ends an answer. It is time enough for a habitual Enter. */
export const PAUSE_MS = 750;

/** An Enter this soon after other keys may have been pressed without looking. */
export const TAPPING_MS = 1000;

/** The next line of a paste would come this soon after Enter. */
export const ENTER_MS = 20;

/** Those of a long paste come further apart, and so do the Enters of a key that is held. */
export const REPEATED_ENTER_MS = 100;

/** Nobody presses this many keys for one choice, or between two reads. */
export const MOST_KEYS = 64;

export interface Setting {
  /** Whether DA1 may be sent. It goes out first, unless this follows an answer. */
  takesDA1: boolean;
  /** The keys may be piped text, as in `… | ssh -tt`, which only the reply rules out. */
  mayBePiped: boolean;
  /** How long the terminal took to reply, to this question or the first, if it has. */
  roundTrip?: number | undefined;
  /** The person is known to be there, and has just pressed Enter or another key. */
  follows?: "enter" | "key" | undefined;
  /** The last answer had no Enter, so one that is waiting belongs to it. */
  isAfterKey?: boolean | undefined;
  missed?: Missed | undefined;
  isWindows?: boolean | undefined;
  /** What had been typed when the job was stopped, if it has been. */
  draft?: string | undefined;
}

/** An answer, or the finding that nobody is there. */
export type Outcome = { value: unknown } | "silence";

export interface MachineState
  extends Pick<Setting, "mayBePiped" | "roundTrip" | "follows" | "missed"> {
  /** What to show now. */
  output: string;
  /** How it has ended, if it has. */
  outcome?: Outcome | undefined;
  signal?: KeySignal | undefined;
  /** What was read after the answer, and so belongs to the next question. */
  unread: string;
  parser: KeyParser;
  startedAt: number;
  readAt: number;
  lastKeyAt: number;
  awaitsReply: boolean;
  /** When silence shows that nobody is there. A sign of a person puts that off for ever. */
  deadline: number;
}

/** How a question or a wait is run. */
export interface Machine<State extends MachineState> {
  /** Starts at this time, given the bytes that were waiting. */
  begin(setting: Setting, waiting: Uint8Array, time: number): State;
  /** Takes one more read. */
  advance(state: State, bytes: Uint8Array, time: number): void;
  /** Whether a line is being typed, whose rest would go to the shell. */
  isMidLine?(state: State): boolean;
  /** What to go on with, after the job has been stopped. */
  draftOf?(state: State): string;
  /** What finishes the line, when it is denied from outside. */
  closingOutput(state: State): string;
}

/** The first state, and the keys that were waiting. */
export function startState(
  setting: Setting,
  waiting: Uint8Array,
  time: number,
): { state: MachineState; keys: string[] } {
  const { takesDA1, mayBePiped, roundTrip, follows, missed } = setting;
  const sendsDA1 = takesDA1 && !follows;
  const fresh = { ...NEW_PARSER, isWindows: setting.isWindows };
  const parsed = parseKeys(fresh, waiting, time);
  // A reply that is there already is to an earlier query.
  const keys = parsed.keys.filter((key) => key !== REPLY);
  const endsInEsc = unfinished(parsed.parser) === ESC;
  if (endsInEsc) keys.push(ESC);
  const state = {
    roundTrip,
    follows,
    mayBePiped: sendsDA1 && (mayBePiped || keys.includes(ENTER)),
    // Nothing tells how long ago those keys came.
    missed: keys.length > 0 ? withKeyAt(missed, time) : missed,
    output: "",
    unread: "",
    signal: parsed.signal,
    parser: endsInEsc ? fresh : parsed.parser,
    startedAt: time,
    readAt: time,
    lastKeyAt: time,
    awaitsReply: sendsDA1,
    deadline: follows ? Infinity : time + SILENCE_MS,
  };
  return { state, keys };
}

export interface Read {
  keys: string[];
  /** The time of the read before. The keys came somewhere between that and this one. */
  since: number;
  /**
   * Only a read with no keys shows a pause, so a busy event loop cannot make one up. Nor is
   * there one inside a marked paste.
   */
  isQuiet: boolean;
  /** Whether it had the reply to DA1. */
  hasReply: boolean;
}

/** Notes one more read, and gives its keys. */
export function readKeys(
  state: MachineState,
  bytes: Uint8Array,
  time: number,
): Read {
  const since = state.readAt;
  const { parser, keys: all, signal } = parseKeys(state.parser, bytes, time);
  Object.assign(state, { parser, signal, output: "", readAt: time });
  let keys = all.filter((key) => key !== REPLY);
  const hasReply = state.awaitsReply && keys.length < all.length;
  if (hasReply) {
    state.awaitsReply = state.mayBePiped = false;
    state.roundTrip = time - state.startedAt;
    state.deadline = Infinity;
  }
  if (state.awaitsReply) keys = withoutMangledReply(keys);
  if (state.missed && since >= state.missed.until) state.missed = undefined;
  if (keys.length > 0) {
    state.lastKeyAt = time;
    state.missed = withKeyAt(state.missed, time);
  }
  const isQuiet = all.length === 0 && !unfinished(parser) && !parser.isInPaste;
  return { keys, since, isQuiet, hasReply };
}

/**
 * A line editor such as rlwrap takes the end of the reply for the start of the line. It
 * gets another each time that it redraws the question.
 */
function withoutMangledReply(keys: string[]): string[] {
  const text = keys.join("");
  const reply = /^\d+(;\d*)+c/.exec(text)?.[0];
  const isPlainText = reply && [...text].length === keys.length;
  return isPlainText ? [...text.replaceAll(reply, "")] : keys;
}
