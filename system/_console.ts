// The Windows console, opened afresh for a program whose stdin or stderr is redirected.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { builtin, type Fs } from "./_builtins.ts";
import { shared } from "./_shared.ts";
import type { ModeHooks } from "./_signals.ts";
import { streamTty } from "./_stream_tty.ts";
import { closeOnError, type Tty } from "./_tty.ts";

/** The path of its keyboard, and of its screen. */
export const CONSOLE = "\\\\.\\CONIN$";
const SCREEN = "\\\\.\\CONOUT$";

/** Node's streams on it. Throws if it cannot be opened, and then leaves nothing open. */
export async function openConsole() {
  const [fs, tty] = await Promise.all([builtin("fs"), builtin("tty")]);

  const closers: (() => void)[] = [];
  const closeAll = () => closers.splice(0).forEach((close) => close());
  function open<Stream extends { destroy(): unknown }>(
    path: string,
    create: (fd: number) => Stream,
  ): Stream {
    // Setting the mode needs the right to write.
    const fd = closeOnError(closeAll, () => fs.openSync(path, "r+"));
    const stream = closeOnError(() => {
      fs.closeSync(fd);
      closeAll();
    }, () => create(fd));
    closers.push(() => {
      stream.destroy();
      if (globals.Deno) forgetInDeno(fs, fd);
    });
    return stream;
  }

  const input = open(CONSOLE, (fd) => new tty.ReadStream(fd));
  const output = open(SCREEN, (fd) => new tty.WriteStream(fd));
  shared().inputs.add(input);
  // Inquirer ends its output after each question.
  output.end = () => output;

  function close(): void {
    if (!shared().inputs.delete(input)) return;
    if (input.isRaw) attempt(() => input.setRawMode(false));
    input.push(null);
    closeAll();
  }
  return { input, output, close };
}

/**
 * Deno remembers a descriptor that a stream has closed, and the next file to get that
 * number cannot be used. So NUL takes the number, and is closed in the usual way.
 */
function forgetInDeno(fs: Fs, fd: number): void {
  const spares: number[] = [];
  while ((spares.at(-1) ?? -1) < fd) {
    spares.push(fs.openSync("\\\\.\\NUL", "r"));
  }
  for (const spare of spares) fs.closeSync(spare);
}

/** The console, as the keyboard of a question. */
export async function openConsoleTty(hooks: ModeHooks): Promise<Tty> {
  const { input, output, close } = await openConsole();
  return {
    ...streamTty(input, (text) => output.write(text), hooks),
    size: () => output,
    close,
  };
}
