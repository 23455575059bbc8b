// What all copies of this package in a process must agree on, since they have one
// terminal. Each npm entry is bundled apart, and in two formats.
import type { AsyncLocalStorage } from "node:async_hooks";
import { globals } from "../internal/_globals.ts";
import type { Outputs } from "./_programs.ts";
import type { QueryResult } from "./_system.ts";

/** As much of an `AbortSignal` as is used. */
export type Signal = { readonly aborted: boolean } | undefined;

/** How long a caller waits for the reply to DA1, and what ends its wait early. */
export interface Limits {
  timeout: number;
  signal: Signal;
}

/** A stream that may be reading the terminal. */
export interface Input {
  isTTY?: boolean;
  readableFlowing: boolean | null;
  listenerCount(event: string): number;
  _handle?: { reading?: boolean; setRawMode?(raw: boolean): number };
  _readableState?: { reading?: boolean };
}

/** The caller's own code, running in a call's turn: `askWith`'s prompt, or `validate`. */
export interface Prompt {
  /** What the calls inside it inherit. */
  options: object;
  input?: Input & { emit(event: string): boolean };
  isFake: boolean;
}

/** A call that is asking, or waiting for its turn. */
export interface Call {
  inside: Prompt[];
  done: Promise<void>;
}

/** What a person's answer to `confirm`, `choose` or `text` leaves for the next question. */
export interface LastAnswer {
  at: number;
  /** The keys that were read after it. */
  unread: string;
  /** An answer that was dropped, and still matters. ask/machines/_missed.ts explains it. */
  missed?: { keys: string[]; until: number; isUntold?: boolean } | undefined;
  /** Its last key. It is absent while a reply to DA1 may still come, and then nothing follows. */
  endedBy: "enter" | "key" | undefined;
  /** How long the terminal took to reply, if it has. */
  roundTrip: number | undefined;
}

interface Shared {
  /** The probes that are under way. */
  probes: Set<Limits>;
  /** Two readers would take each other's replies, so those probes share one query. */
  query?: Promise<QueryResult | undefined> | undefined;
  /** A reply to DA1 may still come, and could pass for the reply to a later one. */
  hasUnansweredQuery: boolean;
  /** The last question found an Enter waiting, and then no terminal. */
  mayBePiped: boolean;
  /** The inputs that are open on the terminal, for prompt libraries. */
  inputs: Set<Input>;
  /** In the order in which they were made. */
  calls: Set<Call>;
  /** The one that has the keyboard. No probe sends a query meanwhile. */
  asking?: Call | undefined;
  prompts: Set<Prompt>;
  /** Tells which of those the running code is inside. */
  storage?: AsyncLocalStorage<Prompt[]>;
  /** A question has listened for SIGINT and SIGTERM, so Node's or Bun's own handler is gone. */
  hasListened?: boolean;
  /** What the programs that looked for the last call's person have printed. */
  inspected?: { host: object | undefined; route: string; outputs: Outputs };
  /** When the last question or prompt ended. */
  lastAskedAt?: number;
  /** It is there until the next call reads the keyboard. */
  lastAnswer?: LastAnswer | undefined;
}

/** Other releases share this. Any change to its shape but an optional field needs a new key. */
const KEY = Symbol.for("@roundel/terminal/shared/3");

export function shared(): Shared {
  if (globals[KEY]) return globals[KEY] as Shared;
  const fresh: Shared = {
    probes: new Set(),
    hasUnansweredQuery: false,
    mayBePiped: false,
    inputs: new Set(),
    calls: new Set(),
    prompts: new Set(),
  };
  Object.defineProperty(globals, KEY, { value: fresh });
  return fresh;
}
