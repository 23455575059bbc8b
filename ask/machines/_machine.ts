// What a question has in common with the wait before a prompt library. Each is a pure
// function of bytes and times, and each must find out whether anybody is there.
//
// DA1 is a query that a terminal answers by itself. It goes out first, so its reply shows
// that a terminal is run, and marks the moment at which our text was drawn there.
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
import type { Answer } from "./_wording.ts";

/** After this long with no reply, the terminal is taken for one that gives none. */
export const REPLY_MS = 2000;

/** After this long with neither the reply nor a key, nobody is there. */
export const SILENCE_MS = 10_000;

/** Nobody reads a question faster, and keys this close together belong together. */
export const READING_MS = 400;

/** An Enter this soon after a dropped one is only tapped again. */
export const TAPPING_MS = 1000;

const COMPLAINT_GAP_MS = 1000;

export const NO_ANSWER = "That was not an answer.";

export interface Setting {
  /** Whether DA1 goes out first. */
  sendsDA1: boolean;
  /** The keys may be piped text, as in `… | ssh -tt`, which only the reply rules out. */
  mayBePiped: boolean;
}

export interface MachineState extends Setting {
  /** What to show now. */
  output: string;
  /** How it has ended, if it has. */
  outcome?: Answer | "silence" | undefined;
  signal?: KeySignal | undefined;
  parser: KeyParser;
  startedAt: number;
  /** The time of the last read. A key came somewhere between that and its own. */
  readAt: number;
  awaitsReply: boolean;
  /** When silence shows that nobody is there. A sign of a person puts that off for ever. */
  deadline: number;
  /** What is to be said of a dropped line. It comes at most once a second. */
  complaint?: string | undefined;
  complainedAt: number;
}

/** How a question or a wait is run. */
export interface Machine<State extends MachineState> {
  /** Starts at this time, given the bytes that were waiting. */
  begin(setting: Setting, waiting: Uint8Array, time: number): State;
  /** The state after one more read. */
  advance(before: State, bytes: Uint8Array, time: number): State;
  /** What finishes the line, when it is denied from outside. */
  closingOutput(state: State): string;
}

/** A new exchange, and the keys that were waiting. */
export function startState(
  { sendsDA1, mayBePiped }: Setting,
  waiting: Uint8Array,
  time: number,
): { exchange: MachineState; keys: string[] } {
  const parsed = parseKeys(NEW_PARSER, waiting, time);
  // A reply that is there already is to an earlier query.
  const keys = parsed.keys.filter((key) => key !== REPLY);
  const endsInEsc = unfinished(parsed.parser) === ESC;
  const exchange = {
    sendsDA1,
    mayBePiped: sendsDA1 && (mayBePiped || keys.includes(ENTER)),
    output: "",
    signal: parsed.signal,
    parser: endsInEsc ? NEW_PARSER : parsed.parser,
    startedAt: time,
    readAt: time,
    awaitsReply: sendsDA1,
    deadline: time + SILENCE_MS,
    complainedAt: -Infinity,
  };
  return { exchange, keys: endsInEsc ? [...keys, ESC] : keys };
}

/**
 * A copy of the state, and the keys of one more read. Only a read with no keys shows a
 * pause, so a busy event loop cannot make one up.
 */
export function readKeys<State extends MachineState>(
  before: State,
  bytes: Uint8Array,
  time: number,
): { state: State; keys: string[]; isQuiet: boolean } {
  const { parser, keys, signal } = parseKeys(before.parser, bytes, time);
  return {
    state: { ...before, parser, signal, output: "", readAt: time },
    keys: before.awaitsReply ? withoutMangledReply(keys) : keys,
    isQuiet: keys.length === 0 && !unfinished(parser),
  };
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

export function takeReply(exchange: MachineState): void {
  exchange.awaitsReply = exchange.mayBePiped = false;
  exchange.deadline = Infinity;
}

/** Says what was wrong, if it is time for that, and repeats the question. */
export function complain(exchange: MachineState, question: string): void {
  const { complaint, readAt, complainedAt } = exchange;
  if (!complaint || readAt - complainedAt < COMPLAINT_GAP_MS) return;
  exchange.output += `${complaint}\n${question}`;
  exchange.complaint = undefined;
  exchange.complainedAt = readAt;
}
