// What all copies of this package in a process must agree on, since they have one
// terminal. Each npm entry is bundled apart, and in two formats.
import type { AsyncLocalStorage } from "node:async_hooks";
import { globals } from "../internal/_globals.ts";
import { pause } from "./_clock.ts";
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

/** Calls that take turns. */
interface Queue {
  /** Settles when the last of them has had its turn. */
  turn: Promise<unknown>;
}

/** A prompt that is running in `askWith`, and the calls inside it. */
export interface Prompt extends Queue {
  /** What those calls inherit. */
  options: object;
  /** How many of them are waiting or asking. */
  calls: number;
  input: Input & { emit(event: string): boolean };
  isFake: boolean;
}

/** All such prompts, and the calls that are inside none. */
export interface Prompts extends Queue {
  running: Set<Prompt>;
  storage?: AsyncLocalStorage<Prompt[]>;
}

interface Shared extends Queue {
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
  /** How many questions are being put or waiting. No probe sends a query meanwhile. */
  questions: number;
  prompts?: Prompts;
  /** When the last question or prompt ended. */
  lastAskedAt?: number;
}

/** Other releases share this. Any change to its shape but an optional field needs a new key. */
const KEY = Symbol.for("@roundel/terminal/shared/2");

export function shared(): Shared {
  if (globals[KEY]) return globals[KEY] as Shared;
  const fresh: Shared = {
    probes: new Set(),
    hasUnansweredQuery: false,
    mayBePiped: false,
    inputs: new Set(),
    questions: 0,
    turn: Promise.resolve(),
  };
  Object.defineProperty(globals, KEY, { value: fresh });
  return fresh;
}

/** How often a call that waits for its turn looks at its signal. */
export const POLL_MS = 50;

/** Runs `task` after the earlier ones of that queue, unless it is aborted first. */
export function enqueue<T>(
  queue: Queue,
  signal: Signal,
  task: () => Promise<T>,
): Promise<T | undefined> {
  const earlier = Promise.allSettled([queue.turn]);

  async function waitAndRun(): Promise<T | undefined> {
    while (signal && !await Promise.race([earlier, pause(POLL_MS)])) {
      if (signal.aborted) return undefined;
    }
    await earlier;
    return await task();
  }

  const mine = waitAndRun();
  queue.turn = Promise.allSettled([earlier, mine]).then(() => {});
  return mine;
}

/** Runs `task` once earlier questions and queries have left the keyboard. */
export function inTurn<T>(
  task: () => Promise<T>,
  signal: Signal,
): Promise<T | undefined> {
  const state = shared();
  state.turn = Promise.allSettled([state.turn, state.query]);
  state.questions++;
  return enqueue(state, signal, task).finally(() => state.questions--);
}
