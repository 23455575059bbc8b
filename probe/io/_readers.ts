// Whether this very program is reading the terminal. A pending `Deno.stdin.read`
// leaves no trace, and so is not seen.
import { attempt } from "../../internal/_guards.ts";
import { globals } from "./_globals.ts";
import { type Input, shared } from "./_shared.ts";

/** Whether somebody is waiting for what comes from a stream. */
export function hasReader(input: Input): boolean {
  return !!input.readableFlowing || input.listenerCount("readable") > 0;
}

/** Whether some part of the program is waiting for keys. */
export function hasListener(stdinIsTerminal: boolean): boolean {
  return inputs(stdinIsTerminal).some(hasReader) ||
    (stdinIsTerminal && !!attempt(() => globals.Deno?.stdin.readable.locked));
}

/** Whether keys would be taken. A stream goes on reading after its `readable` listener, such as Ink's, has gone. */
export function isReading(stdinIsTerminal: boolean): boolean {
  return hasListener(stdinIsTerminal) ||
    inputs(stdinIsTerminal).some((input) => input._handle?.reading);
}

function inputs(stdinIsTerminal: boolean): Input[] {
  const { Bun: bun, process } = globals;
  // In Node, to touch `process.stdin` would break a later `readSync(0)`. Bun lists
  // no handles, and takes no harm.
  const own = attempt((): Input[] => {
    if (bun) return stdinIsTerminal ? [process!.stdin] : [];
    return (process as unknown as { _getActiveHandles(): Input[] })
      ._getActiveHandles();
  });
  return [...own ?? [], ...shared().inputs].filter(({ isTTY }) => isTTY);
}
