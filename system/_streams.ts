// Node streams on the controlling terminal, as prompt libraries expect them.
import { pause, POLL_MS } from "./_clock.ts";
import { wouldUndoNohup } from "./_deno.ts";
import {
  closeOnError,
  openStream,
  openTty,
  SIGNAL_MS,
  type Tty,
} from "./_tty.ts";
import { hasReader } from "./_readers.ts";
import { type Builtin, builtin, type Runtime } from "./_builtins.ts";
import { shared } from "./_shared.ts";

/** Throws if the terminal cannot be opened, and then leaves nothing open. */
export async function openStreams(runtime: Runtime, path: string) {
  const { fs, process } = runtime;
  const [tty, stream, timers] = await Promise.all([
    builtin("tty"),
    builtin("stream"),
    builtin("timers"),
  ]);

  // The mode is restored ahead of the program's handler, which may end the process.
  // If it does not, the prompt goes on.
  const line: Tty = await openTty(runtime, path, (goesOn) => {
    if (goesOn) {
      pause(SIGNAL_MS).then(() => line.setRaw(input.isRaw)).catch(close);
    }
  });
  const screen = closeOnError(
    line.close,
    () =>
      openStream(
        runtime,
        path,
        fs.constants.O_WRONLY,
        (fd) => new tty.WriteStream(fd),
      ),
  );
  const input = readable(line, stream, timers);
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
    line.close();
    screen.close();
    input.push(null);
  }
  return { input, output, close };
}

/** It polls only while it is read, so a paused one lets the process exit. */
function readable(
  line: Tty,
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
    if (input.destroyed || !hasReader(input)) return;
    const bytes = line.read();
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
      line.setRaw(input.isRaw = !!raw);
      return input;
    },
    // Ink calls these.
    ref: () => hold(true),
    unref: () => hold(false),
  });
  input.on("resume", wake).on("newListener", wake);
  return input;
}
