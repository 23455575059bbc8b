// What the entries that reach the terminal make of their arguments.
import { currentHost } from "../adapters/current_host.ts";
import { withFlags } from "../adapters/with_flags.ts";
import { argumentsOf } from "../internal/_arguments.ts";
import { expectType } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { globals } from "../system/_globals.ts";

/** Long enough for ssh across the world. */
export const DEFAULT_TIMEOUT = 1000;

/** This runtime's host, with its own arguments, so that `--no-input` counts. */
export function ownHost(): Host {
  return withFlags(currentHost(), argumentsOf(globals));
}

/** Throws unless it is an `AbortSignal`, or left out. */
export function expectSignal(
  signal: { readonly aborted: boolean } | undefined,
): void {
  if (signal !== undefined) {
    expectType("options.signal.aborted", signal?.aborted, "boolean");
  }
}
