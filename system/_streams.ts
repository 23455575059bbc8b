// Node streams on the controlling terminal, as prompt libraries expect them.
import { type Builtin, builtin } from "./_builtins.ts";
import { wouldUndoNohup } from "./_deno.ts";
import { globals } from "./_globals.ts";
import { hasListener } from "./_readers.ts";
import { shared } from "./_shared.ts";
import { waitForSignal } from "./_signals.ts";
import { closeOnError, type Device, openStream, openTty } from "./_tty.ts";

/** How often the terminal is read while a prompt listens. */
const POLL_MS = 10;

/** Throws if the terminal cannot be opened, and then leaves nothing open. */
export async function openStreams(path: string) {
  const process = globals.process!;
  const [fs, { WriteStream }, stream, timers] = await Promise.all([
    builtin("fs"),
    builtin("tty"),
    builtin("stream"),
    builtin("timers"),
  ]);

  // The mode is restored ahead of the program's handler, which may end the process.
  // If it does not, the prompt goes on.
  const tty: Device = await openTty(path, (goesOn) => {
    if (goesOn) {
      waitForSignal().then(() => tty.setRaw(input.isRaw)).catch(close);
    }
  });
  const screen = closeOnError(
    tty.close,
    () =>
      openStream(fs, path, fs.constants.O_WRONLY, (fd) => new WriteStream(fd)),
  );
  const input = readable(tty, stream, timers);
  const output = screen.stream;
  shared().inputs.add(input);

  // Inquirer ends its output after each question.
  output.end = () => output;
  // This is what each runtime does for its own stdout.
  const resize = () =>
    (output as unknown as { _refreshSize(): void })._refreshSize();
  if (!wouldUndoNohup()) process.on("SIGWINCH", resize);

  function close(): void {
    if (!shared().inputs.delete(input)) return;
    process.off("SIGWINCH", resize);
    tty.close();
    screen.close();
    input.push(null);
  }
  return { input, output, close };
}

/** It polls only while it is read, so a paused one lets the process exit. */
function readable(
  tty: Pick<Device, "read" | "setRaw">,
  { Readable }: Builtin<"stream">,
  timers: Builtin<"timers">,
) {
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
    if (!bytes) return void input.push(null);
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
