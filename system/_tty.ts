// The controlling terminal, opened afresh so that `process.stdin` is not touched.
//
// It is read by polling a non-blocking descriptor. A `tty.ReadStream` that reads
// keeps Bun alive for ever, and crashes it on such a descriptor, so a second
// descriptor has one only to set the mode.
import { attempt } from "../internal/_guards.ts";
import type { KeySignal } from "../probe/facts/_replies.ts";
import { pause } from "./_clock.ts";
import { builtin, type Runtime } from "./_builtins.ts";
import { guardMode, type OnEnding } from "./_signals.ts";

/** Long enough for a signal that was raised to take effect, before the program runs on. */
export const SIGNAL_MS = 50;

/** An open terminal. */
export interface Tty {
  /** What has come, which may be nothing. `undefined` once it is closed or gone. */
  read(): Uint8Array | undefined;
  write(text: string): void;
  setRaw(raw: boolean): void;
  /** Restores the mode, and does what the key for that signal would have done. */
  raise(signal: KeySignal): Promise<void>;
  /** Restores the mode, and frees what was opened. */
  close(): void;
}

/** Throws if the terminal cannot be opened, and then leaves nothing open. */
export async function openTty(
  runtime: Runtime,
  path: string,
  onEnding: OnEnding,
): Promise<Tty> {
  const { fs, process } = runtime;
  const { O_RDONLY, O_WRONLY, O_NONBLOCK, O_NOCTTY } = fs.constants;
  const { ReadStream } = await builtin("tty");

  const mode = openStream(runtime, path, O_RDONLY, (fd) => new ReadStream(fd));
  let fd = closeOnError(
    mode.close,
    () => fs.openSync(path, O_RDONLY | O_NONBLOCK | O_NOCTTY),
  ) as number | undefined;
  const setRaw = guardMode(
    process,
    (raw) => mode.stream.setRawMode(raw),
    onEnding,
  );

  return {
    read() {
      if (fd === undefined) return undefined;
      const buffer = new Uint8Array(4096);
      try {
        const count = fs.readSync(fd, buffer, 0, buffer.length, null);
        return count > 0 ? buffer.subarray(0, count) : undefined;
      } catch (error) {
        const isEmpty = (error as { code?: string }).code === "EAGAIN";
        return isEmpty ? buffer.subarray(0, 0) : undefined;
      }
    },
    write(text) {
      // On a descriptor of its own, which blocks until all of it is out.
      const output = fs.openSync(path, O_WRONLY | O_NOCTTY);
      try {
        fs.writeFileSync(output, text);
      } finally {
        fs.closeSync(output);
      }
    },
    setRaw: (raw) => setRaw(raw && fd !== undefined),
    raise(signal) {
      setRaw(false);
      // The terminal would have signalled the whole group.
      attempt(() => process.kill(0, signal));
      return pause(SIGNAL_MS);
    },
    close() {
      if (fd === undefined) return;
      setRaw(false);
      fd = void fs.closeSync(fd);
      mode.close();
    },
  };
}

/** A stream of Node's on a new descriptor of the terminal, and the way to close both. */
export function openStream<Stream extends { destroy(): unknown }>(
  { fs }: Runtime,
  path: string,
  access: number,
  create: (fd: number) => Stream,
): { stream: Stream; close(): void } {
  const fd = fs.openSync(path, access | fs.constants.O_NOCTTY);
  const stream = closeOnError(() => fs.closeSync(fd), () => create(fd));

  // A stream mostly opens a descriptor of its own, and leaves this one to us. Bun's
  // takes it for reading, and Node's where it cannot open another.
  const { fd: given, _handle } = stream as {
    fd?: number;
    _handle?: { fd?: number };
  };
  const isTaken = _handle
    ? _handle.fd === fd
    : given === fd && access === fs.constants.O_RDONLY;
  return {
    stream,
    close() {
      stream.destroy();
      if (!isTaken) attempt(() => fs.closeSync(fd));
    },
  };
}

/** Opens one more thing, or else closes what was open already. */
export function closeOnError<T>(close: () => void, open: () => T): T {
  try {
    return open();
  } catch (error) {
    close();
    throw error;
  }
}
