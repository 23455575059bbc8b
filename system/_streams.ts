// Node streams on the controlling terminal, as prompt libraries expect them.
import type { Readable, Writable } from "node:stream";
import { globals } from "../internal/_globals.ts";
import { builtin } from "./_builtins.ts";
import { CONSOLE, openConsole } from "./_console.ts";
import { wouldUndoNohup } from "./_deno.ts";
import { override } from "./_override.ts";
import { polledInput } from "./_polled_input.ts";
import { shared } from "./_shared.ts";
import { guardStdin, waitForSignal } from "./_signals.ts";
import { closeOnError, type Device, openStream, openTty } from "./_tty.ts";

/** A keyboard and a screen for a prompt. */
export interface Streams {
  input: Readable & { setRawMode(raw: boolean): unknown; ref(): unknown };
  output: Writable & { columns: number; rows: number };
  close(): void;
  /** Rejects if the prompt can never be answered. */
  failure?: Promise<never>;
}

export function standardStreams(): Streams {
  const { stdin, stderr } = globals.process!;
  return { input: stdin, output: stderr, close: guardStdin() };
}

/**
 * Gives a window of 0 columns the usual size, or clack would print one letter a line.
 * It measures stdout too, wherever it draws. Returns a function that undoes this.
 */
export function lendWindow(
  output: Streams["output"],
  isFake: boolean,
): () => void {
  if (output.columns !== 0) return () => {};
  const screens = new Set([output, ...isFake ? [] : [globals.process!.stdout]]);
  const undos = [...screens].filter(({ columns }) => columns === 0).flatMap((
    screen,
  ) => [
    override(screen, "columns", 80),
    override(screen, "rows", 24),
  ]);
  return () => undos.forEach((undo) => undo());
}

/** Throws if the terminal cannot be opened, and then leaves nothing open. */
export async function openStreams(path: string): Promise<Streams> {
  if (path === CONSOLE) return await openConsole();
  const process = globals.process!;
  const [fs, timers, { WriteStream }] = await Promise.all([
    builtin("fs"),
    builtin("timers"),
    builtin("tty"),
  ]);

  // The mode is restored ahead of the program's handler, which may end the process.
  // If it does not, the prompt goes on.
  const tty: Device = await openTty(path, {
    onEnding(cause) {
      if (cause !== "handledSignal") return;
      waitForSignal().then(() => tty.setRaw(input.isRaw)).catch(close);
    },
  });
  const screen = closeOnError(
    tty.close,
    () =>
      openStream(fs, path, fs.constants.O_WRONLY, (fd) => new WriteStream(fd)),
  );
  const input = await polledInput(tty, timers.setTimeout);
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
