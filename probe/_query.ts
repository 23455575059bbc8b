// Sends a query, and listens until DA1's reply.
import { attempt } from "../internal/_guards.ts";
import { type Line, openLine } from "./_line.ts";
import type { Limits } from "./_programs.ts";
import { feed, keysOf, LIMIT, NO_REPLIES, type Replies } from "./_replies.ts";
import { builtin, decode, now, pause, type Runtime } from "./_runtime.ts";
import type { Heard } from "./_senses.ts";

interface Query {
  line: Line;
  replies: Replies;
  /** How many calls wait for it. */
  callers: number;
  /** Whether a signal or a hang-up ended it. */
  isCut: boolean;
  /** When it ended. */
  ended?: number;
}

/** Two readers would take each other's replies, so calls that overlap share this. */
let latest: Query | undefined;

/** `since` is when the caller began: an answer that has come since then will do. */
export async function ask(
  runtime: Runtime,
  { text, since }: { text: string; since: number },
  { timeout, signal }: Limits,
): Promise<Heard | undefined> {
  const tty = await builtin("tty");
  if (signal?.aborted || timeout === 0) return undefined;

  const isShared = latest &&
    (!latest.ended || (latest.replies.answered && latest.ended > since));
  if (!isShared) latest = send(text, openLine(runtime, tty));
  const query = latest!;

  query.callers++;
  const started = now();
  const isOver = () =>
    query.ended || query.isCut || query.replies.signal ||
    isComplete(query.replies);
  while (!isOver() && !signal?.aborted && now() - started < timeout) {
    // Most terminals answer within a few milliseconds.
    await pause(now() - started < 50 ? 1 : 10);
    if (!query.ended) receive(query);
  }
  if (--query.callers === 0 || isOver()) await end(query, runtime);

  const { replies, isCut } = query;
  const isSilent = !isCut && !replies.signal && !signal?.aborted &&
    replies.bytes <= LIMIT;
  return {
    ...replies,
    outcome: replies.answered ? "answered" : isSilent ? "silent" : "cut",
    typed: decode(keysOf(replies)),
  };
}

function send(text: string, line: Line): Query {
  try {
    line.setRaw(true);
    line.write(text);
  } catch (error) {
    line.close();
    throw error;
  }
  return { line, replies: NO_REPLIES, callers: 0, isCut: false };
}

/** DA1's reply has come, and no other is halfway. */
function isComplete({ answered, pending, afterString }: Replies): boolean {
  return answered && pending.length <= 1 && !afterString;
}

/** Takes what has come. An endless flood must not keep it from the clock. */
function receive(query: Query): void {
  for (let reads = 0; reads < 64; reads++) {
    const bytes = query.line.read();
    if (!bytes) query.isCut = true;
    if (!bytes?.length) return;
    query.replies = feed(query.replies, bytes);
  }
}

async function end(query: Query, { process }: Runtime): Promise<void> {
  if (query.ended) return;
  query.ended = now();
  attempt(() => query.line.setRaw(false));
  // A signal that has just come would be lost if its listener went first.
  await pause(0);
  query.line.close();

  // What the terminal would have done with that key: signal the whole group.
  const { signal } = query.replies;
  if (signal) attempt(() => process.kill(0, signal));
  // The program must not run on before a signal has taken effect.
  if (signal || query.isCut) await pause(50);
}
