// Whether this very program is reading the terminal. A pending `Deno.stdin.read`
// leaves no trace, and so is not seen.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import type { Files } from "./_files.ts";
import { type Input, shared } from "./_shared.ts";

/** Whether somebody is waiting for what comes from a stream. */
export function hasListener(input: Input): boolean {
  // ora adds its listener in a way that does not start the stream.
  const isListening = input.readableFlowing ?? input.listenerCount("data") > 0;
  return isListening || input.listenerCount("readable") > 0;
}

/** A stream goes on reading after its `readable` listener, such as Ink's, has gone. */
export function findReader(
  fs: Files | undefined,
  stdinIsTerminal: boolean,
): "listener" | "stream" | undefined {
  const inputs = terminalInputs(fs, stdinIsTerminal);
  const isLockedInDeno = stdinIsTerminal &&
    attempt(() => globals.Deno?.stdin.readable.locked);
  if (isLockedInDeno || inputs.some(hasListener)) return "listener";
  return inputs.some(isStillReading) ? "stream" : undefined;
}

function isStillReading(input: Input): boolean | undefined {
  return input._handle?.reading ??
    (input._readableState?.reading && input.readableFlowing === null);
}

function terminalInputs(
  fs: Files | undefined,
  stdinIsTerminal: boolean,
): Input[] {
  const { Bun: bun, process } = globals;
  // To touch `process.stdin` makes it non-blocking, which breaks a later `readSync(0)`.
  // Bun takes no harm. Node's list of handles leaves out one that was `unref`ed.
  const own = attempt((): Input[] => [
    ...stdinIsTerminal && (bun || isNonBlocking(fs)) ? [process!.stdin] : [],
    ...(process as unknown as { _getActiveHandles(): Input[] })
      ._getActiveHandles(),
  ]);
  return [...own ?? [], ...shared().inputs].filter(({ isTTY }) => isTTY);
}

/** Whether stdin is so already. Only Linux tells. */
function isNonBlocking(fs: Files | undefined): boolean {
  if (!fs) return false;
  const info = attempt(() => fs.readFileSync("/proc/self/fdinfo/0", "utf8"));
  const flags = /^flags:\s*(\d+)/m.exec(info ?? "")?.[1] ?? "0";
  return (Number(`0o${flags}`) & fs.constants.O_NONBLOCK) !== 0;
}
