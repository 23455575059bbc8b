// The Windows console, opened afresh for a program whose stdin or stderr is redirected.
import { attempt } from "../internal/_guards.ts";
import { builtin } from "./_builtins.ts";
import { shared } from "./_shared.ts";
import type { OnEnding } from "./_signals.ts";
import { streamTty } from "./_stream_tty.ts";
import { closeOnError, type Tty } from "./_tty.ts";

/** The path of its keyboard, and of its screen. */
export const CONSOLE = "\\\\.\\CONIN$";
const SCREEN = "\\\\.\\CONOUT$";

/** Node's streams on it. Throws if it cannot be opened, and then leaves nothing open. */
export async function openConsole() {
  const [fs, tty] = await Promise.all([builtin("fs"), builtin("tty")]);

  // Setting the mode needs the right to write. Each stream closes its own descriptor.
  function open<Stream>(path: string, create: (fd: number) => Stream): Stream {
    const fd = fs.openSync(path, "r+");
    return closeOnError(() => fs.closeSync(fd), () => create(fd));
  }
  const input = open(CONSOLE, (fd) => new tty.ReadStream(fd));
  const output = closeOnError(
    () => input.destroy(),
    () => open(SCREEN, (fd) => new tty.WriteStream(fd)),
  );
  shared().inputs.add(input);
  // Inquirer ends its output after each question.
  output.end = () => output;

  function close(): void {
    if (!shared().inputs.delete(input)) return;
    if (input.isRaw) attempt(() => input.setRawMode(false));
    input.push(null);
    input.destroy();
    output.destroy();
  }
  return { input, output, close };
}

/** The same, as the keyboard of a question. */
export async function openConsoleTty(onEnding: OnEnding): Promise<Tty> {
  const { input, output, close } = await openConsole();
  return { ...streamTty(input, (text) => output.write(text), onEnding), close };
}
