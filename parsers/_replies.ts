// Sorts what comes from the terminal into replies and keys. Pure, and the same
// however the bytes are cut. They are untrusted, so only so many are kept.

/**
 * The query that nearly every terminal answers by itself. Replies come in order, so
 * one that has not come before DA1's never will.
 */
export const DA1 = "\x1b[c";

/** How many bytes are kept of the keys, and of one sequence. A reply after those still counts. */
export const LIMIT = 64 * 1024;

const [ESC, BEL] = ["\x1b", "\x07"];

/** Keys that raise a signal, except that raw mode hands them over as bytes. */
const SIGNAL_KEYS = {
  "\x03": "SIGINT",
  "\x1a": "SIGTSTP",
  "\x1c": "SIGQUIT",
} as const;

export type KeySignal = typeof SIGNAL_KEYS[keyof typeof SIGNAL_KEYS];

/** The signal that a key raises, if it raises one. */
export function signalOf(key: string): KeySignal | undefined {
  return key.length === 1
    ? SIGNAL_KEYS[key as keyof typeof SIGNAL_KEYS]
    : undefined;
}

/** These go on after their final byte: the Linux console's F1 to F5, and an X10 mouse report. */
const TRAILING_BYTES = new Map([[`${ESC}[[`, 1], [`${ESC}[M`, 3]]);

/** All that has come so far. Text holds one byte in each character. */
export interface Replies {
  /** The parameters of DA1's reply, once that has come. */
  attributes?: string | undefined;
  /** The colours of the text and the background, from OSC 10 and OSC 11. */
  text?: string;
  background?: string;
  /** The reply to XTVERSION. */
  identity?: string;
  /** The first key that stands for a signal. */
  signal?: KeySignal;
  /** What was no reply. */
  typed: string;
  /** The sequence that is under way, and its kind. */
  pending: string;
  inside: "keys" | "escape" | "control" | "string";
  /** How many more bytes belong to it, whatever they are. */
  remaining: number;
  /** Whether a string has just ended at an ESC, which a backslash may follow. */
  afterString: boolean;
}

/** Before the first byte. */
export const NO_REPLIES: Readonly<Replies> = {
  typed: "",
  pending: "",
  inside: "keys",
  remaining: 0,
  afterString: false,
};

/** The replies, once these bytes have come too. */
export function feed(before: Readonly<Replies>, bytes: Uint8Array): Replies {
  const replies = { ...before };
  for (const byte of bytes) {
    const char = String.fromCharCode(byte);
    const signal = signalOf(char);
    if (signal) replies.signal ??= signal;
    else step(replies, char);
  }
  return replies;
}

/** DA1's reply has come, and no other is halfway. */
export function isComplete(
  { attributes, pending, afterString }: Replies,
): boolean {
  return attributes !== undefined && pending.length <= 1 && !afterString;
}

/** The keys, with a sequence that never ended unless it was to be a reply. */
export function keysOf({ typed, pending, afterString }: Replies): string {
  return afterString || isReply(pending) ? typed : typed + pending;
}

function step(replies: Replies, char: string): void {
  const { inside, afterString } = replies;
  replies.afterString = false;

  // ESC ends whatever is under way: rxvt ends a string with nothing more.
  if (char === ESC) {
    if (afterString) replies.pending = "";
    replies.afterString = finish(replies) && inside === "string";
    Object.assign(replies, { pending: ESC, inside: "escape" });
    return;
  }
  if (afterString && !"[]P".includes(char)) {
    Object.assign(replies, { pending: "", inside: "keys" });
    if (char !== "\\") addKeys(replies, char);
    return;
  }

  if (replies.pending.length < LIMIT) replies.pending += char;
  if (!continues(replies, char)) finish(replies);
}

/** Notes what kind of sequence is under way, and tells whether it goes on after this byte. */
function continues(replies: Replies, char: string): boolean {
  if (replies.remaining > 0) return --replies.remaining > 0;
  switch (replies.inside) {
    case "escape":
      if ("[O".includes(char)) replies.inside = "control";
      if ("]P_".includes(char)) replies.inside = "string";
      return replies.inside !== "escape";
    case "control":
      // rxvt and libuv end a key with Shift so. A report that has a `$` has a `;` too.
      if (char === "$" && /^.\[\d+\$$/.test(replies.pending)) return false;
      if (char >= " " && char < "@") return true;
      replies.remaining = TRAILING_BYTES.get(replies.pending) ?? 0;
      return replies.remaining > 0;
    case "string":
      return char !== BEL;
    case "keys":
      return false;
  }
}

/** Files the pending sequence, and tells whether it was a reply. */
function finish(replies: Replies): boolean {
  const sequence = replies.pending;
  Object.assign(replies, { pending: "", inside: "keys", remaining: 0 });
  if (!isReply(sequence)) {
    addKeys(replies, sequence);
    return false;
  }

  const body = sequence.slice(ESC.length).replace(BEL, "");
  if (/^\[\?[\d;]*c$/.test(body)) replies.attributes = body.slice(2, -1);
  else if (body.startsWith("]10;")) replies.text = body.slice(4);
  else if (body.startsWith("]11;")) replies.background = body.slice(4);
  else if (body.startsWith("P>|")) replies.identity = body.slice(3);
  return true;
}

function addKeys(replies: Replies, keys: string): void {
  replies.typed += keys.slice(0, LIMIT - replies.typed.length);
}

/** No key starts as these do, but for F3 with a modifier, which looks like a cursor's position. */
function isReply(sequence: string): boolean {
  return sequence[0] === ESC &&
    /^(\[[?>]|\[\d+;\d+R|\]\d+;|P>\||P\d[$+]|_G)/.test(sequence.slice(1, 16));
}
