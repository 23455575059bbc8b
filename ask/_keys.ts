// Splits the bytes from a terminal into keys. Escape sequences are left out whole,
// such as arrows, focus and mouse reports, and the terminal's replies.
import {
  feed,
  type KeySignal,
  NO_REPLIES,
  type Replies,
} from "../parsers/_replies.ts";

export const ESC = "\x1b";

/** Stands among the keys where the terminal's reply to DA1 came. */
export const REPLY = "reply";

/** Stands in for each byte of a bracketed paste, which the terminal marks as pasted. */
export const PASTED = "pasted";

/** An ESC that nothing follows for this long is the Esc key, and starts no sequence. */
const ESC_MS = 300;

const [PASTE_START, PASTE_END] = [`${ESC}[200~`, `${ESC}[201~`];

/** What is left over between two reads. */
export interface KeyParser {
  replies: Replies;
  isInPaste: boolean;
  lastByteAt: number;
}

export const NEW_PARSER: KeyParser = {
  replies: NO_REPLIES,
  isInPaste: false,
  lastByteAt: 0,
};

export function isEnter(key: string): boolean {
  return key === "\r" || key === "\n";
}

/** Whether the last byte was an ESC, which may yet prove to be the Esc key. */
export function endsInEsc({ replies }: KeyParser): boolean {
  return replies.pending === ESC && !replies.afterString;
}

/** The keys in the bytes that were read at this time. Each key holds one byte. */
export function parseKeys(
  before: KeyParser,
  bytes: Uint8Array,
  time: number,
): { parser: KeyParser; keys: string[]; signal: KeySignal | undefined } {
  const parser = { ...before };
  const keys: string[] = [];
  let signal: KeySignal | undefined;

  const add = (key: string) => keys.push(parser.isInPaste ? PASTED : key);
  function endSequence(): void {
    if (endsInEsc(parser)) add(ESC);
    parser.replies = NO_REPLIES;
  }

  if (bytes.length > 0) parser.lastByteAt = time;
  else if (endsInEsc(parser) && time - parser.lastByteAt >= ESC_MS) {
    endSequence();
  }

  for (const [index, byte] of bytes.entries()) {
    const char = String.fromCharCode(byte);
    if (isEnter(char)) {
      // Otherwise a sequence that never ends would swallow every later key.
      endSequence();
      add(char);
      continue;
    }

    const fed = feed(parser.replies, Uint8Array.of(byte));
    const { typed, pending, inside, remaining, afterString } = fed;
    // A sequence's start tells what it is, so a long one need not be kept.
    const kept = { pending: pending.slice(0, 128), inside, remaining };
    parser.replies = { ...NO_REPLIES, ...kept, afterString };
    signal ??= fed.signal;

    // Some terminals send Alt with an arrow as ESC and then the arrow's sequence.
    const next = String.fromCharCode(bytes[index + 1] ?? 0);
    const isAlt = typed === ESC && index > 0 && "[O".includes(next);

    if (fed.attributes !== undefined) keys.push(REPLY);
    else if (typed.length === 1 && !isAlt) add(typed);
    else if (typed === PASTE_START || typed === PASTE_END) {
      keys.push(PASTED);
      parser.isInPaste = typed === PASTE_START;
    }
  }
  return { parser, keys, signal };
}
