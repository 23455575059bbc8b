// A Node stream of keys, as prompt libraries expect of stdin, over a terminal that is polled.
import { builtin } from "./_builtins.ts";
import { hasListener } from "./_readers.ts";
import type { Device } from "./_tty.ts";

export const POLL_MS = 10;

interface Timer {
  ref(): unknown;
  unref(): unknown;
  /** An older Deno's timer lacks this, and runs out by itself. */
  close?(): unknown;
}

/** It polls only while it flows or has a listener, so a paused one lets the process exit. */
export async function polledInput(
  tty: Pick<Device, "read" | "setRaw">,
  setTimer: (poll: () => void, ms: number) => Timer,
) {
  const { Readable } = await builtin("stream");
  let timer: Timer | undefined;
  let holdsProcess = true;

  function wake(): void {
    if (input.destroyed) return;
    timer ??= setTimer(poll, POLL_MS);
    if (holdsProcess) timer.ref();
    else timer.unref();
  }

  function poll(): void {
    timer = undefined;
    if (input.destroyed || !(input.readableFlowing || hasListener(input))) {
      return;
    }
    const bytes = tty.read();
    if (!bytes) {
      input.push(null);
      return;
    }
    wake();
    if (bytes.length > 0) input.push(bytes);
  }

  function hold(holds: boolean): unknown {
    holdsProcess = holds;
    wake();
    return input;
  }

  function destroy(
    error: Error | null,
    done: (error: Error | null) => void,
  ): void {
    timer?.close?.();
    done(error);
  }

  const input = Object.assign(new Readable({ read: wake, destroy }), {
    isTTY: true,
    isRaw: false,
    setRawMode(raw: boolean): unknown {
      tty.setRaw(input.isRaw = !!raw);
      return input;
    },
    // Ink calls these.
    ref: () => hold(true),
    unref: () => hold(false),
  });
  input.on("resume", wake).on("newListener", wake);
  return input;
}
