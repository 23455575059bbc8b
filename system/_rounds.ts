// Queries the terminal in two rounds. The first is DA1 alone, whose late reply is
// harmless. Only a terminal that has answered that in time gets the rest.
import {
  DA1,
  feed,
  isComplete,
  keysOf,
  NO_REPLIES,
} from "../parsers/_replies.ts";
import { now, pause, pauseSync } from "./_clock.ts";
import { openKeyboard } from "./_keyboard.ts";
import { type Limits, shared } from "./_shared.ts";
import type { KeySource, QueryPlan, QueryResult } from "./_system.ts";

/** The terminal's name could do harm in a shell, so no caller can cut this wait short. */
const SECOND_ROUND_MS = 10_000;

/** How much slower than the first reply the next one may be. */
const JITTER_MS = 500;

/** Whether any caller is still waiting, this long into the first round. */
export function isWanted(callers: Iterable<Limits>, elapsed = 0): boolean {
  return [...callers].some(({ timeout, signal }) =>
    elapsed < timeout && !signal?.aborted
  );
}

export async function query(
  source: KeySource,
  secondRound: QueryPlan["secondRound"],
  callers: Iterable<Limits>,
): Promise<QueryResult | undefined> {
  const state = shared();
  let replies = NO_REPLIES;
  let lastByteAt = 0;
  let isGone = false;
  /** Tells whether to go on listening, once the second round has been sent. */
  let isSecondRoundOpen = () => false;

  const opened = await openKeyboard(source, {
    beforeEnding() {
      // The process is ending, and no timer would fire.
      while (isSecondRoundOpen()) {
        pauseSync(1);
        receive();
      }
    },
  });
  if (typeof opened === "string") return undefined;
  const keyboard = opened;

  function receive(): void {
    const bytes = keyboard.read();
    if (!bytes) isGone = true;
    else if (bytes.length > 0) {
      replies = feed(replies, bytes);
      lastByteAt = now();
    }
  }

  /** Sends queries that end in DA1, and returns the reply to that, if it comes. */
  async function round(queries: string, isOpen: () => boolean) {
    // A reply that is there already is to somebody else's query.
    receive();
    replies = { ...replies, attributes: undefined };
    keyboard.write(queries);
    // Most terminals answer within a few milliseconds.
    for (let polls = 0; isOpen(); polls++) {
      await pause(polls < 40 ? 1 : 10);
      receive();
    }
    state.hasUnansweredQuery = replies.attributes === undefined;
    return replies.attributes;
  }

  const isInterrupted = () => isGone || !!replies.signal || !isWanted(callers);
  const wasUnanswered = state.hasUnansweredQuery;
  let attributes: string | undefined;
  let unread: string;
  try {
    const first = now();
    attributes = await round(
      DA1,
      () =>
        !isComplete(replies) && !isInterrupted() &&
        isWanted(callers, now() - first),
    );

    const queries = attributes !== undefined && !isInterrupted() &&
      secondRound(attributes);
    if (queries) {
      const second = now();
      // After an unanswered query each reply may be one behind, so only silence ends it.
      const silence = wasUnanswered ? second - first + JITTER_MS : 0;
      const isDone = () => isComplete(replies) && now() - lastByteAt >= silence;
      isSecondRoundOpen = () =>
        !isGone && !isDone() && now() - second < SECOND_ROUND_MS;
      await round(queries, isSecondRoundOpen);
    } else state.hasUnansweredQuery ||= wasUnanswered;

    if (replies.signal) await keyboard.raise(replies.signal);
  } finally {
    unread = await keyboard.close();
  }

  const unanswered = isInterrupted() ? "interrupted" : "silent";
  const keys = Uint8Array.from(keysOf(replies), (char) => char.charCodeAt(0));
  return {
    ...replies,
    attributes,
    outcome: attributes === undefined ? unanswered : "answered",
    typed: new TextDecoder().decode(keys) + unread,
  };
}
