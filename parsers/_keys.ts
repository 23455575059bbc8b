// Splits the bytes from a terminal into keys. A key is one character, or else the escape
// sequence of a key that has none, such as an arrow. The terminal's reports are left out.
import {
  feed,
  type KeySignal,
  NO_REPLIES,
  type Replies,
  signalOf,
} from "./_replies.ts";
import { keyOf } from "./_sequences.ts";

export const ESC = "\x1b";

/** Enter, whether it came as CR, LF or both. */
export const ENTER = "\r";

export const [CTRL_D, CTRL_U] = ["\x04", "\x15"];
export const BACKSPACES = ["\x7f", "\b"];

/** Stands among the keys where the terminal's reply to DA1 came. */
export const REPLY = "reply";

/** Stands before each character that the terminal has marked as pasted. */
export const PASTED = "pasted";

/** Stands for each line break that is no Enter, once the marks of a paste are gone. */
export const LINE_BREAK = "\u2028";

/** The character for a key that has none, as Unicode has it for what cannot be shown. */
export const UNKNOWN = "\ufffd";

/** ESC and the start of a sequence are keys too: Esc, and Alt with `[`, `O` or `_`. */
const BEGUN_MS = 300;

/** The rest of a longer sequence or of a paste may be held up on a network. */
const UNFINISHED_MS = 3000;

const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];

/** What is left over between two reads. */
export interface KeyParser {
  /** Ctrl+C is its only key for a signal. There Ctrl+Z is Undo. */
  isWindows?: boolean | undefined;
  replies: Replies;
  sequenceAt: number;
  /** The first bytes of a character. */
  partial: number[];
  isInPaste: boolean;
  lastByte: string;
  lastByteAt: number;
}

export const NEW_PARSER: KeyParser = {
  replies: NO_REPLIES,
  sequenceAt: 0,
  partial: [],
  isInPaste: false,
  lastByte: "",
  lastByteAt: 0,
};

/** Whether a key does something to a line, rather than being a character of it. */
export function isControl(key: string): boolean {
  return /^[^\P{Cc}\t]/u.test(key);
}

/** Whether a key gives a question up. */
export function isCancel(key: string): boolean {
  return key === ESC || key === CTRL_D;
}

/** The keys, with no marks of a paste. */
export function unmarked(keys: string[]): string[] {
  return keys.map((key, index) =>
    key === "\u2029" || (key === ENTER && keys[index - 1] === PASTED)
      ? LINE_BREAK
      : key
  ).filter((key) => key !== PASTED);
}

/** The sequence that is under way, which may yet prove to be a key. */
export function unfinished({ replies }: KeyParser): string {
  return replies.afterString ? "" : replies.pending;
}

/** The keys in the bytes that were read at this time, up to one that raises a signal. */
export function parseKeys(
  before: KeyParser,
  bytes: Uint8Array,
  time: number,
): { parser: KeyParser; keys: string[]; signal: KeySignal | undefined } {
  const parser = { ...before };
  const keys: string[] = [];
  let signal: KeySignal | undefined;

  function addSignal(raised: KeySignal | undefined): void {
    if (raised === "SIGINT" || !parser.isWindows) signal ??= raised;
  }

  function add(key: string | undefined): void {
    if (key === undefined || signal) return;
    if (signalOf(key)) return addSignal(signalOf(key));
    if (!parser.isInPaste) keys.push(key);
    else keys.push(PASTED, /[^\P{Cc}\r\t]/u.test(key) ? UNKNOWN : key);
  }

  function addByte(byte: number): void {
    const bytes = [...parser.partial, byte];
    const text = bytes[0]! < 0x80
      ? String.fromCharCode(byte)
      : new TextDecoder().decode(Uint8Array.from(bytes), { stream: true });
    parser.partial = text ? [] : bytes;
    for (const char of text) add(char);
  }

  function endSequence(): void {
    add(unfinished(parser) || undefined);
    parser.replies = NO_REPLIES;
  }

  if (bytes.length > 0) parser.lastByteAt = time;
  else {
    const { length } = unfinished(parser);
    const patience = length > 2 ? UNFINISHED_MS : BEGUN_MS;
    if (length > 0 && time - parser.sequenceAt >= patience) endSequence();
    if (time - parser.lastByteAt >= UNFINISHED_MS) parser.isInPaste = false;
  }

  for (const [index, byte] of bytes.entries()) {
    const char = String.fromCharCode(byte);
    const isCRLF = parser.lastByte === "\r" && char === "\n";
    parser.lastByte = char;
    if (char === "\r" || char === "\n") {
      endSequence();
      if (!isCRLF) addByte(ENTER.charCodeAt(0));
      continue;
    }
    // The two bytes of an Alt chord come together, so this was Esc and then a key.
    const followsEsc = index === 0 && unfinished(parser) === ESC;
    if (followsEsc && !"[O]P_".includes(char)) endSequence();
    if (char === ESC) parser.sequenceAt = time;

    const fed = feed(parser.replies, Uint8Array.of(byte));
    const { typed, pending, inside, remaining, afterString } = fed;
    // A sequence's start tells what it is, so a long one need not be kept.
    const kept = { pending: pending.slice(0, 128), inside, remaining };
    parser.replies = { ...NO_REPLIES, ...kept, afterString };
    addSignal(fed.signal);

    // Some terminals send Alt with an arrow as ESC and then the arrow's sequence.
    const next = String.fromCharCode(bytes[index + 1] ?? 0);
    const isAlt = typed === ESC && index > 0 && "[O".includes(next);

    if (fed.attributes !== undefined) keys.push(REPLY);
    else if (typed === PASTE_START || typed === PASTE_END) {
      parser.isInPaste = typed === PASTE_START;
    } else if (typed.length > 1) {
      const key = keyOf(typed) ?? "";
      for (const one of key.startsWith(ESC) ? [key] : key) add(one);
    } else if (typed && !isAlt) addByte(typed.charCodeAt(0));
  }
  return { parser, keys, signal };
}
