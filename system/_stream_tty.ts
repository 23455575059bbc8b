// Keys from one of Node's streams. That is the Windows console, or else `process.stdin`
// where the terminal cannot be opened, as in Deno without every grant.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { pause } from "./_clock.ts";
import { wouldUndoNohup } from "./_deno.ts";
import { hasListener } from "./_readers.ts";
import type { Input } from "./_shared.ts";
import { guardMode, type ModeHooks } from "./_signals.ts";
import type { Tty } from "./_tty.ts";

/**
 * A stream hands over what was waiting within this many turns of the event loop. Time
 * would be no measure, since a busy loop can run a timer before it reads.
 */
const CATCH_UP_TURNS = 5;
const TURN_MS = 10;

const CTRL_Z = 0x1a;

/** A stream gives strings once the program has set its encoding. */
export function bytesOf(data: Uint8Array | string): Uint8Array {
  return typeof data === "string" ? new TextEncoder().encode(data) : data;
}

export function streamTty(
  input: NodeJS.ReadStream,
  write: (text: string) => void,
  hooks: ModeHooks,
): Tty {
  const process = globals.process!;
  const { isRaw: wasRaw, readableFlowing: wasFlowing } = input;
  // Without a grant Deno may not signal its group, so there the keys stay signals.
  const deno = process.platform === "win32" ? undefined : globals.Deno;
  const setRaw = guardMode((raw) => {
    if (wasRaw) return;
    if (deno) deno.stdin.setRaw(raw, { cbreak: raw });
    else setRawMode(input, raw);
  }, hooks);

  let bytes: number[] = [];
  let hasEnded = !input.readable;
  let hasStarted = false;
  function onData(data: Uint8Array | string): void {
    for (const byte of bytesOf(data)) bytes.push(byte);
  }
  const onEnd = () => hasEnded = true;
  const onSuspend = () => bytes.push(CTRL_Z);

  return {
    read() {
      const taken = Uint8Array.from(bytes);
      bytes = [];
      return hasEnded && taken.length === 0 ? undefined : taken;
    },
    write,
    hasOtherListener: () => hasListener(input, 1),
    async start(isHurried) {
      if (hasStarted) waitForForeground();
      hasStarted = true;
      input.on("error", onEnd);
      setRaw(true);
      if (deno && !wouldUndoNohup()) process.on("SIGTSTP", onSuspend);
      input.on("data", onData).on("end", onEnd).resume();
      for (let turn = 0; turn < CATCH_UP_TURNS; turn++) {
        await pause(isHurried ? 0 : TURN_MS);
      }
    },
    async stop() {
      process.off("SIGTSTP", onSuspend);
      input.off("data", onData).off("end", onEnd).pause();
      // Windows would start a read that is under way again, in line mode.
      await pause(0);
      setRaw(false);
      input.off("error", onEnd);
    },
    close() {
      if (wasFlowing) return void input.resume();
      // Left paused, it would give a later `data` listener nothing.
      Object.assign(input, { readableFlowing: wasFlowing });
      // Deno goes on believing that a read is under way, and Ink would wait for it.
      const { _handle, _readableState } = input as Input;
      if (_readableState && _handle?.reading === false) {
        _readableState.reading = false;
      }
    },
  };
}

/**
 * On Windows, Deno's `process.stdin.setRawMode` leaves the stream's reader in line mode.
 * Such a read cannot be cancelled, and takes the keys that are typed after the question.
 */
export function setRawMode(
  input: Input & { setRawMode(raw: boolean): unknown },
  raw: boolean,
): void {
  const { _handle } = input;
  const isDenoOnWindows = !!globals.Deno &&
    globals.process!.platform === "win32";
  if (!isDenoOnWindows || !_handle?.setRawMode) input.setRawMode(raw);
  else if (_handle.setRawMode(raw)) throw new Error("Cannot set the mode");
}

/**
 * After Ctrl+Z and `bg`, the shell's own mode must not be saved as the one to restore.
 * On Linux even a read of no bytes stops a job until it is in the foreground.
 */
function waitForForeground(): void {
  const fs = globals.process!.getBuiltinModule?.("node:fs");
  attempt(() => fs.readvSync(0, [new Uint8Array()]));
}
