// Whether this very program is reading the terminal. A pending `Deno.stdin.read`
// leaves no trace, and so is not seen.
import { attempt } from "../internal/_guards.ts";
import { globals } from "./_globals.ts";
import type { Runtime } from "./_builtins.ts";
import { type Input, shared } from "./_shared.ts";

/** Whether somebody is waiting for what comes from a stream. */
export function hasReader(input: Input): boolean {
  return !!input.readableFlowing || input.listenerCount("readable") > 0;
}

/** Whether some part of the program is waiting for keys. */
export function hasListener(
  runtime: Runtime | undefined,
  stdinIsTerminal: boolean,
): boolean {
  return inputs(runtime, stdinIsTerminal).some(hasReader) ||
    isLockedInDeno(stdinIsTerminal);
}

/** Whether keys would be taken. A stream goes on reading after its `readable` listener, such as Ink's, has gone. */
export function isReading(
  runtime: Runtime | undefined,
  stdinIsTerminal: boolean,
): boolean {
  return inputs(runtime, stdinIsTerminal).some((input) =>
    hasReader(input) || isStillReading(input)
  ) || isLockedInDeno(stdinIsTerminal);
}

function isStillReading(input: Input): boolean | undefined {
  return input._handle?.reading ??
    (input._readableState?.reading && input.readableFlowing === null);
}

function isLockedInDeno(stdinIsTerminal: boolean): boolean {
  return stdinIsTerminal &&
    !!attempt(() => globals.Deno?.stdin.readable.locked);
}

function inputs(
  runtime: Runtime | undefined,
  stdinIsTerminal: boolean,
): Input[] {
  const { Bun: bun, process } = globals;
  // To touch `process.stdin` makes it non-blocking, which breaks a later `readSync(0)`.
  // Bun takes no harm. Node's list of handles leaves out one that was `unref`ed.
  const own = attempt((): Input[] => [
    ...stdinIsTerminal && (bun || isNonBlocking(runtime))
      ? [process!.stdin]
      : [],
    ...(process as unknown as { _getActiveHandles(): Input[] })
      ._getActiveHandles(),
  ]);
  return [...own ?? [], ...shared().inputs].filter(({ isTTY }) => isTTY);
}

/** Whether stdin is so already. Only Linux tells. */
function isNonBlocking(runtime: Runtime | undefined): boolean {
  if (!runtime) return false;
  const { fs } = runtime;
  const info = attempt(() => fs.readFileSync("/proc/self/fdinfo/0", "utf8"));
  const flags = /^flags:\s*(\d+)/m.exec(info ?? "")?.[1] ?? "0";
  return (Number(`0o${flags}`) & fs.constants.O_NONBLOCK) !== 0;
}
