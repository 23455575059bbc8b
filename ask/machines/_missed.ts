// An answer is missed when keys that would have given it are dropped. The typist may not have
// noticed, so their next keys may be for the next question.
//
// Until the keyboard has been quiet for 1.5 seconds, only that same answer counts, here and at
// the next questions. It is right whether the person is repeating it or has gone on. If what
// was dropped holds another answer to the question too, nothing counts.

/** After a pause this long, the person has looked at the screen. */
export const MISSED_MS = 1500;

/** Stands for a line of text. It may be the answer to any question, and is never repeated. */
export const TEXT = "text";

/** Stands for the one answer that counts, when none does. */
export const NOTHING = "";

export interface Missed {
  /**
   * The answer, by its first key, and then what else was dropped. That may be no answer here,
   * and yet be one to a later question.
   */
  keys: string[];
  /** When the pause will have been long enough, unless another key comes. */
  until: number;
  /** No message has said so yet. */
  isUntold?: boolean;
}

/** Tells whether a key begins an answer to the question that is being put. */
export type IsAnswer = (key: string) => boolean;

/** After lines that begin with these keys were dropped. Only an answer can be the first. */
export function withDropped(
  missed: Missed | undefined,
  dropped: string[],
  { isAnswer, until }: { isAnswer: IsAnswer; until: number },
): Missed | undefined {
  const first = missed
    ? 0
    : dropped.findIndex((key) => key === TEXT || isAnswer(key));
  if (first < 0) return undefined;
  return {
    keys: [...new Set([...missed?.keys ?? [], ...dropped.slice(first)])],
    until: Math.max(until, missed?.until ?? until),
    isUntold: true,
  };
}

/** After a key has come at this time. */
export function withKeyAt(
  missed: Missed | undefined,
  time: number,
): Missed | undefined {
  return missed && { ...missed, until: time + MISSED_MS };
}

/** The key of the one answer that counts, or `NOTHING`, or `undefined` if all of them do. */
export function onlyAnswer(
  missed: Missed | undefined,
  isAnswer: IsAnswer,
): string | undefined {
  if (!missed) return undefined;
  const [answer, ...others] = missed.keys;
  return missed.keys.includes(TEXT) || others.some(isAnswer) ? NOTHING : answer;
}
