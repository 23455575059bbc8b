// Whether this very program is reading the terminal. A pending `Deno.stdin.read`
// leaves no trace, and so is not seen.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import type { Files } from "./_files.ts";
import { type Input, shared } from "./_shared.ts";

/** Whether somebody is waiting for what comes from a stream, beside so many of our own. */
export function hasListener(input: Input, own = 0): boolean {
  // ora adds its listener in a way that does not start the stream.
  const isListening = input.readableFlowing !== false &&
    input.listenerCount("data") > own + (hasIdleDecoder(input) ? 1 : 0);
  return isListening || input.listenerCount("readable") > 0;
}

/** readline's own `data` listener outlasts the last `keypress` one, until the next key. */
function hasIdleDecoder(input: Input): boolean {
  if (input.listenerCount("keypress") > 0) return false;
  if (input.listenerCount("newListener") > 0) return false;
  return Object.getOwnPropertySymbols(input)
    .some(({ description }) => description === "keypress-decoder");
}

/**
 * A stream goes on reading after its listener has gone, as after Ink or a finished
 * `once("data")`.
 */
export function findReader(
  fs: Files | undefined,
  stdinIsTerminal: boolean,
): "listener" | "stream" | undefined {
  const inputs = terminalInputs(fs, stdinIsTerminal);
  const own = stdinIsTerminal ? attempt(findOwnReader) : undefined;
  if (own === "listener" || inputs.some((input) => hasListener(input))) {
    return "listener";
  }
  return inputs.some(isStillReading) ? "stream" : own;
}

/** Deno and Bun have a web stream of stdin too. Bun's reads on after its reader has gone. */
function findOwnReader(): "listener" | "stream" | undefined {
  const { Bun: bun, Deno: deno, process } = globals;
  if (deno) return deno.stdin.readable.locked ? "listener" : undefined;
  // Once `process.stdin` is in use, it is that reader.
  if (!bun || process!.stdin.readableFlowing !== null) return undefined;
  const stream = bun.stdin.stream();
  if (stream.locked && !isStillReading(process!.stdin)) return "listener";
  const { Readable } = process!.getBuiltinModule("node:stream");
  return Readable.isDisturbed(stream as never) ? "stream" : undefined;
}

function isStillReading(input: Input): boolean | undefined {
  const { _handle, _readableState, readableFlowing } = input;
  // One that we poll stops with its listener.
  if (!_handle && shared().inputs.has(input)) return false;
  return _handle?.reading ??
    (readableFlowing ?? _readableState?.reading);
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
