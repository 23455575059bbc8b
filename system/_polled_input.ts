// A Node stream of keys, as prompt libraries expect of stdin, over a terminal that is polled.
import { builtin } from "./_builtins.ts";
import { hasListener } from "./_readers.ts";
import type { Device } from "./_tty.ts";

const POLL_MS = 10;

/** It polls only while it has a listener, so a paused one lets the process exit. */
export async function polledInput(tty: Pick<Device, "read" | "setRaw">) {
  const [{ Readable }, timers] = await Promise.all([
    builtin("stream"),
    builtin("timers"),
  ]);
  let timer: ReturnType<typeof timers.setTimeout> | undefined;
  let holdsProcess = true;

  function wake(): void {
    timer ??= timers.setTimeout(poll, POLL_MS);
    if (holdsProcess) timer.ref();
    else timer.unref();
  }

  function poll(): void {
    timer = undefined;
    if (input.destroyed || !hasListener(input)) return;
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

  const input = Object.assign(new Readable({ read: wake }), {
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
