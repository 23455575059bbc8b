// All that the probe can learn from outside. The tests replay recordings through
// this, and io/_real_system.ts is the real thing.
import type { Job, Peer } from "../probe/facts/_job.ts";
import type { Replies } from "../probe/facts/_replies.ts";

/** What came of a query. One that was `cut` short, or flooded, shows nothing. */
export interface QueryResult
  extends Pick<Replies, "attributes" | "text" | "background" | "identity"> {
  outcome: "answered" | "silent" | "cut";
  typed: string;
}

/** What to say to the terminal. */
export interface Plan {
  /** The last check before anything is written. */
  isFree(): Promise<boolean>;
  /** The second round, given the reply to the first. */
  followUp(attributes: string): string;
}

/** Each gives `undefined` where it cannot tell, and none throws. */
export interface System {
  job(): Promise<Job | undefined>;
  peers(job: Job): Promise<Peer[] | undefined>;
  /** Whether a terminal hands over each key, rather than whole lines. */
  isRaw(terminal: string): Promise<boolean | undefined>;
  /** Whether this very program is reading the terminal. */
  isReading(): boolean;
  /** What tmux prints for these arguments. It is empty if the server has gone. */
  tmux(args: string[]): Promise<string | undefined>;
  /** The mode of the socket that `STY` names. */
  screenMode(): Promise<number | undefined>;
  inContainer(): boolean | undefined;
  /** The one sense that writes. */
  query(job: Job, plan: Plan): Promise<QueryResult | undefined>;
}
