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

/**
 * Called when the process may be about to end. It may go on after a signal that the
 * program has a handler for, and in Deno after an error.
 */
type OnEnding = (cause: "exit" | "handledSignal" | "error") => void;

/** What the owner of a terminal wants to be told. */
export interface ModeHooks {
  onEnding: OnEnding;
  /** Called just after the terminal has been made raw, and just before it is restored. */
  onMode?(raw: boolean): void;
}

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
 * `cleanUp` must call, except after an error.
 */
function beforeEnding(cleanUp: OnEnding): () => void {
  const process = globals.process!;
  const listeners = signalsToWatch().map((signal) => {
    const listener = () => {
      const isHandled = wasWatched || process.listenerCount(signal) > 1;
      cleanUp(isHandled ? "handledSignal" : "exit");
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

  const onExit = () => cleanUp("exit");
  process.prependListener("exit", onExit);
  const forgetDenoExit = onDenoExit(cleanUp);

  return () => {
    forgetDenoExit();
    process.off("exit", onExit);
    for (const [signal, listener] of listeners) process.off(signal, listener);
  };
}

/** Wraps a way to set the mode, so that the ending is watched only while it is raw. */
export function guardMode(
  setTerminalMode: (raw: boolean) => void,
  { onEnding, onMode }: ModeHooks,
): (raw: boolean) => void {
  let stopWatching: (() => void) | undefined;

  function setMode(raw: boolean): void {
    if (!raw) onMode?.(false);
    setTerminalMode(raw);
    if (raw) onMode?.(true);
  }

  const cleanUp: OnEnding = (cause) => {
    onEnding(cause);
    if (cause !== "error") return setRaw(false);
    // A later listener may yet handle the error. If none does, no timer fires.
    attempt(() => setMode(false));
    pause(0).then(() => stopWatching && attempt(() => setMode(true)));
  };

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
