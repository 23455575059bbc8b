// What a question takes over from the one before it.
import type { Setting } from "./_machine.ts";
import type { QuestionState } from "./_question.ts";

/** A question follows an answer if it starts within this time. */
const FOLLOWING_MS = 1000;

type Ended = Pick<QuestionState, "unread" | "endedBy" | "roundTrip"> & {
  at: number;
};

export type HandOver = Pick<Setting, "follows" | "roundTrip"> & {
  /** Keys that were read after the answer. They come before those that are waiting. */
  unread: string;
};

/** For a question that starts at this time. */
export function handOver(last: Ended | undefined, time: number): HandOver {
  if (!last?.endedBy || time - last.at >= FOLLOWING_MS) {
    return { unread: last?.unread ?? "" };
  }
  const { unread, endedBy, roundTrip } = last;
  return { unread, follows: endedBy, roundTrip };
}
