// Two rounds with the terminal. The first is DA1 alone, whose late reply is harmless.
// Only a terminal that has answered that in time gets the rest.
import type { Plan, QueryResult } from "./_system.ts";
import { DA1 } from "../probe/facts/_queries.ts";
import {
  feed,
  isComplete,
  keysOf,
  LIMIT,
  NO_REPLIES,
  type Replies,
} from "../probe/facts/_replies.ts";
import { now, pause, pauseSync } from "./_clock.ts";
import { globals } from "./_globals.ts";
import { openTty, SIGNAL_MS, type Tty } from "./_tty.ts";
import type { Runtime } from "./_builtins.ts";
import { type Limits, shared } from "./_shared.ts";
import { signalsToWatch } from "./_signals.ts";

interface Talk {
  replies: Replies;
  /** When the round that is under way began. */
  started: number;
  /** In the second round, whose replies must not be left for a shell. */
  isFirm: boolean;
  /** A signal has come, or the process is ending. */
  isCut: boolean;
  isGone: boolean;
}

/** Two readers would take each other's replies, so calls that overlap share one. */
export function query(
  runtime: Runtime,
  path: string,
  plan: Plan,
): Promise<QueryResult | undefined> {
  return shared().conversation ??= hold(runtime, path, plan);
}

async function hold(
  runtime: Runtime,
  path: string,
  plan: Plan,
): Promise<QueryResult | undefined> {
  if (!isWanted(0) || !await plan.isFree() || !isWanted(0)) return undefined;

  const talk: Talk = {
    replies: NO_REPLIES,
    started: 0,
    isFirm: false,
    isCut: false,
    isGone: false,
  };
  const line: Tty = await openTty(runtime, path, () => {
    talk.isCut = true;
    while (talk.isFirm && isOpen(talk)) {
      pauseSync(1);
      receive(talk, line);
    }
  });

  let attributes: string | undefined;
  try {
    line.setRaw(true);
    const wasOwed = shared().hasUnansweredQuery;
    attributes = await round(talk, line, DA1);
    const more = attributes !== undefined && !wasOwed && !isInterrupted(talk) &&
      plan.followUp(attributes);
    talk.isFirm = !!more;
    if (more) await round(talk, line, more);

    // A signal that has just come would be lost if its listener went first.
    if (signalsToWatch(runtime.process).length > 0) await pause(0);
  } finally {
    line.close();
  }

  const { replies, isCut, isGone } = talk;
  if (replies.signal) await line.raise(replies.signal);
  else if (isCut) await pause(SIGNAL_MS);

  const isSilent = !isInterrupted(talk) && !isGone && replies.bytes <= LIMIT;
  const keys = Uint8Array.from(keysOf(replies), (char) => char.charCodeAt(0));
  return {
    ...replies,
    attributes,
    outcome: attributes !== undefined
      ? "answered"
      : isSilent
      ? "silent"
      : "cut",
    typed: new globals.TextDecoder().decode(keys),
  };
}

/** Sends queries that end in DA1, and returns the reply to that, if it comes. */
async function round(
  talk: Talk,
  line: Tty,
  queries: string,
): Promise<string | undefined> {
  // A reply that is there already is to somebody else's query.
  receive(talk, line);
  talk.replies = { ...talk.replies, attributes: undefined };

  line.write(queries);
  talk.started = now();
  while (isOpen(talk)) {
    // Most terminals answer within a few milliseconds.
    await pause(now() - talk.started < 50 ? 1 : 10);
    if (!talk.isCut) receive(talk, line);
  }
  shared().hasUnansweredQuery ||= talk.replies.attributes === undefined;
  return talk.replies.attributes;
}

/** Whether to go on listening. */
function isOpen(talk: Talk): boolean {
  if (talk.isGone || isComplete(talk.replies)) return false;
  const elapsed = now() - talk.started;
  return talk.isFirm
    ? callers().some(({ timeout }) => elapsed < timeout)
    : !isInterrupted(talk) && isWanted(elapsed);
}

function isInterrupted({ isCut, replies }: Talk): boolean {
  return isCut || !!replies.signal || !isWanted(0);
}

/** Whether any caller is still waiting, this long into a round. */
function isWanted(elapsed: number): boolean {
  return callers().some(({ timeout, signal }) =>
    elapsed < timeout && !signal?.aborted
  );
}

function callers(): Limits[] {
  return [...shared().callers];
}

/** Takes what has come. An endless flood must not keep it from the clock. */
function receive(talk: Talk, line: Tty): void {
  for (let reads = 0; reads < 64; reads++) {
    const bytes = line.read();
    if (!bytes) talk.isGone = true;
    if (!bytes?.length) return;
    talk.replies = feed(talk.replies, bytes);
  }
}
