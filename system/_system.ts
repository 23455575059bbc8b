// All that the probe can learn from outside. _real_system.ts is the real thing, and
// the tests replay recordings through this interface.
import type { Job, Peer } from "../parsers/_job.ts";
import type { Replies } from "../parsers/_replies.ts";

/** What came of a query. One that was interrupted shows nothing. */
export interface QueryResult
  extends Pick<Replies, "attributes" | "text" | "background" | "identity"> {
  outcome: "answered" | "silent" | "interrupted";
  typed: string;
}

/** What a full probe sends. */
export interface QueryPlan {
  /** The last check before anything is written. */
  isFree(): Promise<boolean>;
  /** The further queries, given the reply to DA1. */
  secondRound(attributes: string): string;
}

/** Where keys are read: from the terminal at this path if it opens, and else from stdin. */
export interface KeySource {
  terminal: string | undefined;
  mayUseStdin: boolean;
}

/** Each gives `undefined` where it cannot tell, and none throws. */
export interface System {
  readJob(): Promise<Job | undefined>;
  readPeers(job: Job): Promise<Peer[] | undefined>;
  /** Whether a terminal hands over each key, rather than whole lines. */
  isRaw(terminal: string): Promise<boolean | undefined>;
  /** Whether a whole line is waiting to be read from a terminal. */
  hasLineWaiting(terminal: string): Promise<boolean | undefined>;
  /** What reads the terminal in this very program: a listener, or a stream that one left running. */
  findReader(): "listener" | "stream" | undefined;
  /** What tmux prints for these arguments. It is empty if the server has gone. */
  runTmux(args: string[]): Promise<string | undefined>;
  /** The mode of the socket that `STY` names. */
  readScreenMode(): Promise<number | undefined>;
  inContainer(): boolean | undefined;
  /** Why this runtime cannot open a terminal, if it cannot. */
  whyCannotOpen(): string | undefined;
  /** The path by which to open the job's terminal, or on Windows the console. */
  pathToOpen(job: Job | undefined): string | undefined;

  // Only these two write to the terminal.
  query(job: Job, plan: QueryPlan): Promise<QueryResult | undefined>;
  sendDA1(keys: KeySource): Promise<QueryResult | undefined>;
}
