// The controlling terminal, opened afresh so that `process.stdin` is not touched.
//
// It is read by polling a non-blocking descriptor. A `tty.ReadStream` that reads
// keeps Bun alive for ever, and crashes it on such a descriptor, so a second
// descriptor has one only to set the mode.
import { attempt } from "../internal/_guards.ts";
import { builtin, type Fs } from "./_builtins.ts";
import { guardMode, type ModeHooks } from "./_signals.ts";

/** A terminal from which keys can be read. */
export interface Tty {
  /** What has come, which may be nothing. `undefined` once it is closed or gone. */
  read(): Uint8Array | undefined;
  write(text: string): void;
  size?(): { columns: number; rows: number };
  /** For a stream, whether the program is listening to it too. */
  hasOtherListener?(): boolean;
  /** Makes it raw. Keys that were typed ahead can then be read. */
  start(isHurried?: boolean): Promise<void>;
  /** Restores the mode. */
  stop(): Promise<void>;
  /** `start` and `stop`, for a caller that cannot wait. */
  setRaw?(raw: boolean): void;
  close(): void;
}

/** A terminal that was opened by its path. */
export interface Device extends Tty {
  setRaw(raw: boolean): void;
}

/** The most that one read takes, so that an endless flood cannot stop the clock. */
const READ_SIZE = 64 * 1024;

/** Throws if the terminal cannot be opened, and then leaves nothing open. */
export async function openTty(
  path: string,
  hooks: ModeHooks,
): Promise<Device> {
  const [fs, { ReadStream, WriteStream }] = await Promise.all([
    builtin("fs"),
    builtin("tty"),
  ]);
  const { O_RDONLY, O_WRONLY, O_NONBLOCK, O_NOCTTY } = fs.constants;

  const closers: (() => void)[] = [];
  const closeAll = () => closers.splice(0).forEach((close) => close());
  function open(flags: number): number {
    const fd = closeOnError(
      closeAll,
      () => fs.openSync(path, flags | O_NOCTTY),
    );
    closers.push(() => fs.closeSync(fd));
    return fd;
  }

  // Writing has a descriptor of its own, which blocks until all of a text is out.
  const [input, output] = [open(O_RDONLY | O_NONBLOCK), open(O_WRONLY)];
  const mode = closeOnError(
    closeAll,
    () => openStream(fs, path, O_RDONLY, (fd) => new ReadStream(fd)),
  );
  closers.push(mode.close);

  const buffer = new Uint8Array(READ_SIZE);
  let filled = 0;

  /** Reads what is waiting into the buffer, and tells whether the terminal is still there. */
  function fill(): boolean {
    try {
      while (filled < READ_SIZE) {
        const count = fs.readSync(
          input,
          buffer,
          filled,
          READ_SIZE - filled,
          null,
        );
        if (count === 0) return false;
        filled += count;
      }
      return true;
    } catch (error) {
      return (error as { code?: string }).code === "EAGAIN";
    }
  }

  const guarded = guardMode((raw) => {
    // A read stops a background job until it is in the foreground. Without that, the
    // shell's own mode would be saved as the one to restore.
    if (raw) fill();
    mode.stream.setRawMode(raw);
  }, hooks);
  const setRaw = (raw: boolean) => guarded(raw && closers.length > 0);

  return {
    read() {
      const isThere = closers.length > 0 && fill();
      const bytes = buffer.slice(0, filled);
      filled = 0;
      return isThere || bytes.length > 0 ? bytes : undefined;
    },
    write: (text) =>
      attempt(() => closers[0] && fs.writeFileSync(output, text)),
    size() {
      const screen = openStream(
        fs,
        path,
        O_WRONLY,
        (fd) => new WriteStream(fd),
      );
      const { columns, rows } = screen.stream;
      screen.close();
      return { columns, rows };
    },
    setRaw,
    start: () => Promise.resolve(true).then(setRaw),
    stop: () => Promise.resolve(setRaw(false)),
    close() {
      setRaw(false);
      closeAll();
    },
  };
}

/** A stream of Node's on a new descriptor of the terminal, and the way to close both. */
export function openStream<Stream extends { destroy(): unknown }>(
  fs: Fs,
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
