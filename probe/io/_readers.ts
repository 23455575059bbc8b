// Whether this very program is reading the terminal.
import { attempt } from "../../internal/_guards.ts";
import { globals } from "./_globals.ts";
import { type Input, shared } from "./_shared.ts";

/** Whether somebody is waiting for what comes from a stream. */
export function hasReader(input: Input): boolean {
  return !!input.readableFlowing || input.listenerCount("readable") > 0;
}

/** A pending `Deno.stdin.read` leaves no trace, and so is not seen. */
export function isReading(stdinIsTerminal: boolean): boolean {
  const { Bun: bun, Deno: deno, process } = globals;
  // In Node, to touch `process.stdin` would break a later `readSync(0)`. Bun lists
  // no handles, and takes no harm.
  const own = attempt((): Input[] =>
    bun
      ? stdinIsTerminal ? [process!.stdin] : []
      : (process as unknown as { _getActiveHandles(): Input[] })
        ._getActiveHandles()
  );
  return [...own ?? [], ...shared().inputs]
    .some((input) => input.isTTY && hasReader(input)) ||
    (stdinIsTerminal && !!attempt(() => deno?.stdin.readable.locked));
}
