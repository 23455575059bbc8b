// The controlling terminal, opened afresh so that `process.stdin` is not touched.
//
// It is read by polling a non-blocking descriptor. A `tty.ReadStream` that reads
// keeps Bun alive for ever, and crashes it on such a descriptor, so a second
// descriptor has one only to set the mode.
import { attempt } from "../internal/_guards.ts";
import type { Builtin, Runtime } from "./_runtime.ts";
import { beforeEnding } from "./_signals.ts";

/** An open terminal. Its mode is restored however the process ends. */
export interface Line {
  /** What has come, which may be nothing. `undefined` once it is closed or gone. */
  read(): Uint8Array | undefined;
  write(text: string): void;
  setRaw(raw: boolean): void;
  close(): void;
}

/** Throws if there is no controlling terminal. */
export function openLine(runtime: Runtime, tty: Builtin<"tty">): Line {
  const { fs } = runtime;
  const { O_RDWR, O_NONBLOCK, O_NOCTTY } = fs.constants;

  const mode = openStream(runtime, "r", (fd) => new tty.ReadStream(fd));
  const fd = fs.openSync("/dev/tty", O_RDWR | O_NONBLOCK | O_NOCTTY);
  let isOpen = true;
  let isRaw = false;

  function setRaw(raw: boolean): void {
    if (!isOpen || raw === isRaw) return;
    isRaw = raw;
    mode.stream.setRawMode(raw);
  }

  function close(): void {
    if (!isOpen) return;
    // A terminal that has hung up has no mode left to restore.
    attempt(() => setRaw(false));
    isOpen = false;
    stopWatching();
    fs.closeSync(fd);
    mode.close();
  }
  const stopWatching = beforeEnding(runtime, close);

  function read(): Uint8Array | undefined {
    if (!isOpen) return undefined;
    const buffer = new Uint8Array(4096);
    try {
      const count = fs.readSync(fd, buffer, 0, buffer.length, null);
      return count > 0 ? buffer.subarray(0, count) : undefined;
    } catch (error) {
      const isEmpty = (error as { code?: string }).code === "EAGAIN";
      return isEmpty ? buffer.subarray(0, 0) : undefined;
    }
  }

  return { read, write: (text) => void fs.writeSync(fd, text), setRaw, close };
}

/** A stream of Node's on a new descriptor of the terminal, and the way to close both. */
export function openStream<Stream extends { destroy(): unknown }>(
  { fs }: Runtime,
  flags: "r" | "w",
  create: (fd: number) => Stream,
): { stream: Stream; close(): void } {
  const fd = fs.openSync("/dev/tty", flags);
  const stream = create(fd);
  return {
    stream,
    close() {
      // Bun's stream takes the descriptor. Node's and Deno's open one of their own.
      const { fd: taken, _handle } = stream as {
        fd?: number;
        _handle?: { fd?: number };
      };
      const own = taken ?? _handle?.fd;
      stream.destroy();
      if (own !== fd) attempt(() => fs.closeSync(fd));
    },
  };
}
