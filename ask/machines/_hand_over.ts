// What a question takes over from the one before it.
import type { Setting } from "./_machine.ts";
import type { QuestionState } from "./_question.ts";

/** A question follows an answer if it starts within this time. */
const FOLLOWING_MS = 1000;

type Ended =
  & Pick<QuestionState, "unread" | "missed" | "endedBy" | "roundTrip">
  & { at: number };

export type HandOver =
  & Pick<Setting, "missed" | "isAfterKey" | "follows" | "roundTrip">
  & {
    /** Keys that were read after the answer. They come before those that are waiting. */
    unread: string;
  };

/** For a question that starts at this time. Keys and a missed answer carry over however late. */
export function handOver(last: Ended | undefined, time: number): HandOver {
  if (!last) return { unread: "" };
  const { at, unread, missed, endedBy, roundTrip } = last;
  const lasting = { unread, missed, isAfterKey: endedBy === "key" };
  return endedBy && time - at < FOLLOWING_MS
    ? { ...lasting, follows: endedBy, roundTrip }
    : lasting;
}
