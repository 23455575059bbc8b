// Where a question's keys come from: the terminal itself, or else `process.stdin`, as
// on Windows and in Deno without every grant.
import { attempt } from "../internal/_guards.ts";
import type { KeySignal } from "../probe/facts/_replies.ts";
import { pause } from "./_clock.ts";
import { globals, type Process } from "./_globals.ts";
import { openTty, SIGNAL_MS, type Tty } from "./_tty.ts";
import type { Runtime } from "./_builtins.ts";
import { guardMode, type OnEnding, signalsToWatch } from "./_signals.ts";

export interface Keyboard extends Pick<Tty, "read" | "write" | "raise"> {
  /** Whether it is the terminal itself, which alone can be written to. */
  isDirect: boolean;
  /** Makes it raw. Keys that were typed ahead can then be read. */
  start(): Promise<void>;
  close(): Promise<void>;
}

/** The terminal at that path if it can be opened, and else stdin if that may be used. */
export async function openKeyboard(
  runtime: Runtime | undefined,
  path: string | undefined,
  mayUseStdin: boolean,
  onEnding: OnEnding,
): Promise<Keyboard | undefined> {
  const line = runtime && path
    ? await openTty(runtime, path, onEnding).catch(() => undefined)
    : undefined;
  if (!line) {
    return mayUseStdin ? fromStdin(globals.process!, onEnding) : undefined;
  }
  return {
    ...line,
    isDirect: true,
    start: () => Promise.resolve(line.setRaw(true)),
    close: () => Promise.resolve(line.close()),
  };
}

/** How long a stream takes to hand over what was waiting. */
const CATCH_UP_MS = 50;

const CTRL_Z = Uint8Array.of(0x1a);

function fromStdin(process: Process, onEnding: OnEnding): Keyboard {
  const { stdin } = process;
  const { isRaw: wasRaw, readableFlowing: wasFlowing } = stdin;
  const isWindows = process.platform === "win32";
  // Without a grant Deno may not signal its group, so the keys have to stay signals.
  const deno = isWindows ? undefined : globals.Deno;
  const setRaw = guardMode(process, (raw) => {
    if (wasRaw) return;
    if (deno) deno.stdin.setRaw(raw, { cbreak: raw });
    else stdin.setRawMode(raw);
  }, onEnding);

  const chunks: (Uint8Array | undefined)[] = [];
  const onData = (data: Uint8Array | string) =>
    chunks.push(
      typeof data === "string" ? new globals.TextEncoder().encode(data) : data,
    );
  const onEnd = () => chunks.push(undefined);
  const onStop = () => chunks.push(CTRL_Z);

  async function close(): Promise<void> {
    process.off("SIGTSTP", onStop);
    stdin.off("data", onData).off("end", onEnd).off("error", onEnd).pause();
    // Windows would start a read that is under way again, in line mode.
    await pause(0);
    setRaw(false);
    // Left paused, it would give a later `data` listener nothing.
    Object.assign(stdin, { readableFlowing: wasFlowing });
  }

  async function raise(signal: KeySignal): Promise<void> {
    await close();
    // Windows has only the one, and its `kill` would not let a handler run.
    if (!isWindows) attempt(() => process.kill(deno ? process.pid : 0, signal));
    else if (signal === "SIGINT" && !process.emit(signal, signal)) {
      process.kill(process.pid, signal);
    }
    await pause(SIGNAL_MS);
  }

  return {
    isDirect: false,
    async start() {
      setRaw(true);
      if (deno && signalsToWatch(process).length > 0) {
        process.on("SIGTSTP", onStop);
      }
      stdin.on("data", onData).on("end", onEnd).on("error", onEnd).resume();
      await pause(CATCH_UP_MS);
    },
    read: () => chunks.length > 0 ? chunks.shift() : new Uint8Array(),
    write() {},
    raise,
    close,
  };
}
