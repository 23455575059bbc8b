import { denoSignalsWatched, onDenoCrash, type Runtime } from "./_runtime.ts";

/** Signals that end a process by default. */
const FATAL = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"] as const;

/**
 * Calls `cleanUp` before the process exits or a fatal signal takes effect, and
 * then lets that happen as it would have. Returns a function that stops watching,
 * which `cleanUp` must call.
 */
export function beforeEnding(
  { process }: Runtime,
  cleanUp: () => void,
): () => void {
  const listeners = FATAL.map((signal) => {
    const listener = () => {
      cleanUp();
      const isHandled = wasWatched || process.listenerCount(signal) > 0;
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
  process.prependListener("exit", cleanUp);
  const forgetCrash = onDenoCrash(cleanUp);

  return () => {
    forgetCrash();
    process.off("exit", cleanUp);
    for (const [signal, listener] of listeners) process.off(signal, listener);
  };
}
