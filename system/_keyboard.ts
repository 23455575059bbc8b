// The keyboard of a question or a query: the terminal itself, or else `process.stdin`.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import type { KeySignal } from "../parsers/_replies.ts";
import { pause } from "./_clock.ts";
import { CONSOLE, openConsoleTty } from "./_console.ts";
import { isDenoBefore, OPENS_TERMINALS, READS_STDIN } from "./_deno.ts";
import { openRawKeeper, type RawKeeper } from "./_keep_raw.ts";
import { type ModeHooks, waitForSignal } from "./_signals.ts";
import { writeStderr } from "./_stderr.ts";
import { streamTty } from "./_stream_tty.ts";
import type { KeySource } from "./_system.ts";
import { openTty, type Tty } from "./_tty.ts";

export interface Keyboard {
  /** What has come, which may be nothing. `undefined` once it is gone, or the process is ending. */
  read(): Uint8Array | undefined;
  write(text: string): void;
  /** The window of a terminal that was opened by its path. */
  size(): { columns: number; rows: number } | undefined;
  hasOtherListener: Tty["hasOtherListener"];
  /** Restores the mode with no wait. A stream cannot. */
  restoreNow: (() => void) | undefined;
  /** Restores the mode, and does what the key for that signal would have done. */
  raise(signal: KeySignal): Promise<void>;
  /** Makes it raw again after that, if it can. Keys that were typed ahead can then be read. */
  start(): Promise<boolean>;
  /** Gives the text that has come since the last read, with a line feed for Enter. */
  close(): Promise<string>;
}

export interface KeyboardOptions {
  /** Has the terminal mark what is pasted, for as long as it is raw. */
  marksPastes?: boolean;
  /** Sets raw mode again at each read, in case another program has undone it. */
  keepsRaw?: boolean;
  /** Somebody is typing, so the wait for keys that were typed ahead is kept short. */
  isHurried?: boolean;
  beforeEnding?(): void;
}

const [MARK_PASTES, STOP_MARKING] = ["\x1b[?2004h", "\x1b[?2004l"];

export const CANNOT_OPEN =
  "The terminal cannot be opened; run this with no redirection to be asked.";

/** A keyboard in raw mode, or else the reason why there is none. */
export async function openKeyboard(
  { terminal, mayUseStdin }: KeySource,
  { marksPastes, keepsRaw, isHurried, beforeEnding }: KeyboardOptions,
): Promise<Keyboard | string> {
  if (isDenoBefore(READS_STDIN)) {
    return `This Deno cannot stop reading the keyboard; upgrade it to ${
      READS_STDIN.join(".")
    } or later.`;
  }
  const process = globals.process!;
  let [isEnding, isRaw] = [false, false];
  const hooks: ModeHooks = {
    mustListen: marksPastes,
    onEnding(cause) {
      beforeEnding?.();
      isEnding ||= cause !== "error";
    },
    onMode(raw) {
      if (marksPastes && raw !== isRaw) {
        tty!.write(raw ? MARK_PASTES : STOP_MARKING);
      }
      isRaw = raw;
    },
  };

  const open = (path: string) =>
    path === CONSOLE ? openConsoleTty(hooks) : openTty(path, hooks);
  const own = terminal && !isDenoBefore(OPENS_TERMINALS)
    ? await open(terminal).catch(() => undefined)
    : undefined;
  const tty = own ??
    (mayUseStdin ? streamTty(process.stdin, writeStderr, hooks) : undefined);
  if (!tty) return CANNOT_OPEN;

  let keeper: RawKeeper | undefined;
  let closing: Promise<string> | undefined;
  const keyboard: Keyboard = {
    read() {
      if (isRaw) attempt(() => keeper?.setRawAgain());
      return isEnding ? undefined : tty.read();
    },
    write: tty.write,
    hasOtherListener: tty.hasOtherListener,
    restoreNow: tty.setRaw && (() => tty.setRaw!(false)),
    size: () => attempt(() => tty.size?.()),
    start: () => tty.start(isHurried).then(() => true, () => false),
    async raise(signal) {
      await tty.stop();
      if (process.platform !== "win32") {
        // The terminal would have signalled the whole group. Deno needs a grant for that.
        const isOwnOnly = globals.Deno && !own;
        attempt(() => process.kill(isOwnOnly ? process.pid : 0, signal));
      } else if (signal === "SIGINT" && !process.emit(signal, signal)) {
        // Windows has only this one, and its `kill` would not let a handler run.
        process.kill(process.pid, signal);
      }
      await waitForSignal();
    },
    close: () => closing ??= close(),
  };

  async function close(): Promise<string> {
    // A signal that has just come would be lost if its listener went first.
    await pause(0);
    const last = isRaw && tty!.read() || [];
    await tty!.stop();
    tty!.close();
    keeper?.close();
    if (isEnding) await waitForSignal();
    const bytes = Uint8Array.from([...last, ...tty!.read() ?? []]);
    // As CR, an Enter would join the line feed that the terminal makes of the next one.
    return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
  }

  if (await keyboard.start()) {
    if (keepsRaw) keeper = await openRawKeeper(own && terminal);
    return keyboard;
  }
  await keyboard.close();
  // Deno takes the pipes of Git Bash for a terminal.
  return process.platform === "win32"
    ? "stdin is not a console; in Git Bash, put winpty before the command to be asked."
    : "The terminal cannot be put in raw mode, in which each key is read at once; run this in another terminal to be asked.";
}
