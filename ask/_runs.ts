// Gathers keys into runs. Only a whole run can be an answer, so the `y` at the end
// of a command or in a paste is none, and `yes` with Enter leaves nothing behind.
import {
  feed,
  type KeySignal,
  keysOf,
  NO_REPLIES,
  type Replies,
} from "../probe/facts/_replies.ts";

/** A run ends after this long with no key. */
const PAUSE_MS = 400;

/** Or this long after Enter, which is time for the rest of a paste to follow it. */
const ENTER_MS = 20;

/** No answer is this long, so a run need not be kept beyond it. */
const LONGEST = 8;

/** Stands for keys from before the question. A run that holds it is no answer. */
const EARLIER = "\0";

export interface Typing {
  /** What is halfway through the parser. */
  replies: Replies;
  run: string;
  /** Whether the last to come was an Enter by itself, which is not yet in `run`. */
  isEntered: boolean;
  /** When the run ends, unless more comes. */
  endsAt?: number;
  /** Whether any key, or the reply to DA1, has come since the question. */
  isHeard: boolean;
  signal?: KeySignal | undefined;
}

export const IDLE: Typing = {
  replies: NO_REPLIES,
  run: "",
  isEntered: false,
  isHeard: false,
};

/** Adds bytes that came together, at this time. */
export function hear(typing: Typing, bytes: Uint8Array, time: number): Typing {
  if (bytes.length === 0) return typing;
  const run = typing.run + (typing.isEntered ? "\r" : "");

  // It also ends a sequence that would otherwise swallow every key after it.
  if (["13", "10", "13,10"].includes(bytes.join())) {
    const unfinished = keysOf(typing.replies);
    return {
      ...IDLE,
      run: run + unfinished,
      isEntered: true,
      isHeard: true,
      endsAt: time + ENTER_MS,
    };
  }

  const fed = feed(typing.replies, bytes);
  const hasKeys = keysOf(fed) !== "";
  const { pending, inside, afterString, signal } = fed;
  return {
    ...typing,
    replies: {
      ...NO_REPLIES,
      pending: pending.slice(0, 64),
      inside,
      afterString,
    },
    isHeard: typing.isHeard || hasKeys || fed.attributes !== undefined,
    signal,
    ...hasKeys &&
      {
        run: (run + fed.typed).slice(0, LONGEST),
        isEntered: false,
        endsAt: time + PAUSE_MS,
      },
  };
}

/** Marks all that has come as typed before the question, which is shown at this time. */
export function setAside(
  typing: Typing,
  time: number,
  wasTyping = false,
): Typing {
  const isUnderWay = wasTyping || typing.endsAt !== undefined;
  return {
    ...IDLE,
    replies: typing.replies,
    signal: typing.signal,
    ...isUnderWay && { run: EARLIER, endsAt: time + PAUSE_MS },
  };
}

/** The run that has ended by this time, if one has, and what is left. */
export function settle(
  typing: Typing,
  time: number,
): { typing: Typing; run?: string } {
  const { replies, run, endsAt = Infinity, isHeard } = typing;
  if (time < endsAt) return { typing };
  // An ESC with nothing after it was the key. Any longer start may yet be a late reply.
  const isEscape = replies.inside === "escape" && !replies.afterString;
  return {
    typing: { ...IDLE, isHeard, replies: isEscape ? NO_REPLIES : replies },
    run: run + keysOf(replies),
  };
}
