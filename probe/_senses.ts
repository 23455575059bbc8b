// All that the probe can learn from outside. The tests replay recordings through
// this, and _system.ts is the real thing.
import type { Replies } from "./_replies.ts";

/** A process. A terminal is its device's number, or 0 for none. */
export interface Process {
  command: string;
  args: string[];
  terminal: number;
}

/** This process, and where it came from. */
export interface Job {
  /** The controlling terminal. */
  terminal: number;
  /** The device on stdin, or 0 if that is none. */
  stdin: number;
  /** Whether stdin is the controlling terminal, under any name. */
  readsTerminal: boolean;
  /** Whether it owns the controlling terminal, if it has one. */
  foreground: boolean | undefined;
  /** The parent first. */
  ancestors: Process[];
  /** Whether they reach the top. */
  isWhole: boolean;
}

/** What tmux says of a terminal. It is `foreign` if it is no pane of that server. */
export type Attachment = "attached" | "detached" | "foreign";

/** What came of a query. One that was `cut` short, or flooded, shows nothing. */
export interface Heard
  extends Pick<Replies, "foreground" | "background" | "identity"> {
  outcome: "answered" | "silent" | "cut";
  typed: string;
}

/** Each gives `undefined` where it cannot tell, and none throws. */
export interface Senses {
  job(): Promise<Job | undefined>;
  attachment(tmux: string, terminal: number): Promise<Attachment | undefined>;
  ask(query: string): Promise<Heard | undefined>;
  inContainer(): boolean | undefined;
}
