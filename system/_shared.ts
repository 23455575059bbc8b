// What all copies of this package in a process must agree on, since they have one
// terminal. Each npm entry is bundled apart, and in two formats.
import type { QueryResult } from "./_system.ts";
import { globals } from "./_globals.ts";

/** How long a caller waits for each round, and what ends its wait early. */
export interface Limits {
  timeout: number;
  signal: { readonly aborted: boolean } | undefined;
}

/** A stream that may be reading the terminal. */
export interface Input {
  isTTY?: boolean;
  readableFlowing: boolean | null;
  listenerCount(event: string): number;
  _handle?: { reading?: boolean };
  _readableState?: { reading?: boolean };
}

interface Shared {
  /** The calls that are under way. */
  callers: Set<Limits>;
  /** The one conversation that they have with the terminal. */
  conversation?: Promise<QueryResult | undefined> | undefined;
  /** A reply to DA1 is still owed, and could pass for the reply to a later one. */
  hasUnansweredQuery: boolean;
  /** The inputs that `openTerminal` has open. */
  inputs: Set<Input>;
  /** Settles when the last question that was put has ended. */
  turn: Promise<unknown>;
}

/** A change to the shape above needs a new key. */
const KEY = Symbol.for("@roundel/terminal/shared/1");

export function shared(): Shared {
  if (globals[KEY]) return globals[KEY] as Shared;
  const fresh: Shared = {
    callers: new Set(),
    hasUnansweredQuery: false,
    inputs: new Set(),
    turn: Promise.resolve(),
  };
  Object.defineProperty(globals, KEY, { value: fresh });
  return fresh;
}
