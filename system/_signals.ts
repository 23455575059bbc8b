// Sees to it that a raw terminal is restored when the process ends.
import { denoSignalsWatched, onDenoExit, wouldUndoNohup } from "./_deno.ts";
import { globals, type Process } from "./_globals.ts";

/** Called when the process may be about to end. `goesOn`: the program has a handler. */
export type OnEnding = (goesOn: boolean) => void;

/**
 * The signals to listen for. Node and Bun restore the terminal by themselves, until a
 * listener has come and gone, so there we join only a listener of the program's own.
 * Deno never restores it. Any other signal is left alone: a listener undoes `nohup`.
 */
export function signalsToWatch(process: Process): ("SIGINT" | "SIGTERM")[] {
  if (wouldUndoNohup()) return [];
  return (["SIGINT", "SIGTERM"] as const).filter((signal) =>
    globals.Deno
      ? signal === "SIGINT" || process.platform !== "win32"
      : process.listenerCount(signal) > 0
  );
}

/**
 * Calls `cleanUp` before the process exits or a signal takes effect, and then lets
 * that happen as it would have. Returns a function that stops watching, which
 * `cleanUp` must call.
 */
function beforeEnding(process: Process, cleanUp: OnEnding): () => void {
  const listeners = signalsToWatch(process).map((signal) => {
    const listener = () => {
      const isHandled = wasWatched || process.listenerCount(signal) > 1;
      cleanUp(isHandled);
      if (!isHandled) process.kill(process.pid, signal);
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
  process: Process,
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
    if (raw) stopWatching = beforeEnding(process, cleanUp);
    try {
      setMode(raw);
    } catch (error) {
      // A terminal that has hung up has no mode left to restore.
      if (raw) throw error;
    } finally {
      if (!raw) stopWatching = void stopWatching!();
    }
  }
  return setRaw;
}
