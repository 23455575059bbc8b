// Sees to it that a raw terminal is restored when the process ends.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { pause } from "./_clock.ts";
import {
  denoSignalsWatched,
  mayBeDenoWatch,
  onDenoExit,
  wouldUndoNohup,
} from "./_deno.ts";

/** Called when the process may be about to end. `goesOn`: the program has a handler. */
export type OnEnding = (goesOn: boolean) => void;

type EndingSignal = "SIGINT" | "SIGTERM";

/** Long enough for a signal that was raised to take effect, before the program runs on. */
const SIGNAL_MS = 50;

/** `deno --watch` restarts a program this long after it has pretended a SIGTERM. */
const RESTART_MS = 500;

/** Settles when a signal that was caught has been raised again. */
let raising: Promise<unknown> | undefined;

/** Resolves if the process has survived the signal that it just got. */
export async function waitForSignal(): Promise<void> {
  await raising;
  await pause(SIGNAL_MS);
}

/**
 * The signals to listen for. Node and Bun restore the terminal by themselves, until a
 * listener has come and gone, so there we join only a listener of the program's own.
 * Deno never restores it. Any other signal is left alone: a listener undoes `nohup`.
 */
export function signalsToWatch(): EndingSignal[] {
  if (wouldUndoNohup()) return [];
  const process = globals.process!;
  return (["SIGINT", "SIGTERM"] as const).filter((signal) =>
    globals.Deno
      ? signal === "SIGINT" || process.platform !== "win32"
      : process.listenerCount(signal) > 0
  );
}

/** Lets a signal end the process, as it would have with no listener. */
function raiseAgain(signal: EndingSignal): void {
  const process = globals.process!;
  const raise = () => process.kill(process.pid, signal);
  // A real SIGTERM would end the watcher too. A restart drops this timer.
  if (signal === "SIGTERM" && mayBeDenoWatch()) {
    raising = pause(RESTART_MS + 2 * SIGNAL_MS).then(raise);
  } else raise();
}

/**
 * Calls `cleanUp` before the process exits or a signal takes effect, and then lets
 * that happen as it would have. Returns a function that stops watching, which
 * `cleanUp` must call.
 */
function beforeEnding(cleanUp: OnEnding): () => void {
  const process = globals.process!;
  const listeners = signalsToWatch().map((signal) => {
    const listener = () => {
      const isHandled = wasWatched || process.listenerCount(signal) > 1;
      cleanUp(isHandled);
      if (!isHandled) raiseAgain(signal);
    };

    const theirs = process.rawListeners(signal) as (() => void)[];
    const watchedBefore = denoSignalsWatched();
    process.on(signal, listener);
    const wasWatched = theirs.length === 0 && watchedBefore !== undefined &&
      watchedBefore === denoSignalsWatched();

    // The program's own listeners go behind this one, so they find it gone, and a
    // `once` listener is still there to be counted. Deno ignores `prependListener`.
    for (const own of theirs) process.off(signal, own).on(signal, own);
    return [signal, listener] as const;
  });

  const onExit = () => cleanUp(false);
  process.prependListener("exit", onExit);
  const forgetDenoExit = onDenoExit(onExit);

  return () => {
    forgetDenoExit();
    process.off("exit", onExit);
    for (const [signal, listener] of listeners) process.off(signal, listener);
  };
}

/** Wraps a way to set the mode, so that the ending is watched only while it is raw. */
export function guardMode(
  setMode: (raw: boolean) => void,
  onEnding: OnEnding,
): (raw: boolean) => void {
  let stopWatching: (() => void) | undefined;

  function cleanUp(goesOn: boolean): void {
    onEnding(goesOn);
    setRaw(false);
  }

  function setRaw(raw: boolean): void {
    if (raw === !!stopWatching) return;
    if (raw) {
      stopWatching = beforeEnding(cleanUp);
      setMode(true);
      return;
    }
    // A terminal that has hung up has no mode left to restore.
    attempt(() => setMode(false));
    stopWatching!();
    stopWatching = undefined;
  }
  return setRaw;
}
