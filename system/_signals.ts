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
import { notIgnored } from "./_ignored_signals.ts";
import { override } from "./_override.ts";
import { shared } from "./_shared.ts";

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
  /** It has more to undo than the mode, and no runtime does that by itself. */
  mustListen?: boolean | undefined;
}

/** These tell a program to stop, so a question ends even if the program handles them. */
const STOPPING = ["SIGINT", "SIGTERM"] as const;

/** These end a program only if it has no other use for them. */
const OTHERS = ["SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"] as const;

type EndingSignal = typeof STOPPING[number] | typeof OTHERS[number];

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
 * The signals to listen for. At the first two, Node and Bun restore the terminal by
 * themselves, until a listener has come and gone. So there we are the first to listen only
 * if we must. Deno never restores it.
 */
function signalsToWatch(mustListen = false): EndingSignal[] {
  if (wouldUndoNohup()) return [];
  const process = globals.process!;
  const isWindows = process.platform === "win32";
  const hasListened = shared().hasListened ||= mustListen && !globals.Deno;
  const stopping = STOPPING.filter((signal) =>
    globals.Deno
      ? signal === "SIGINT" || !isWindows
      : hasListened || process.listenerCount(signal) > 0
  );
  return isWindows ? stopping : [...stopping, ...notIgnored(OTHERS)];
}

/** Lets a signal end the process, as it would have with no listener. */
function raiseAgain(signal: EndingSignal): void {
  const process = globals.process!;
  const raise = () => process.kill(process.pid, signal);
  // The runtime's own handler would have undone the program's raw mode too.
  if (shared().hasListened) attempt(restoreStdin);
  // A real SIGTERM would end the watcher too. A restart drops this timer.
  if (signal === "SIGTERM" && mayBeDenoWatch()) {
    raising = pause(RESTART_MS + 2 * SIGNAL_MS).then(raise);
  } else raise();
}

function restoreStdin(): void {
  const process = globals.process!;
  // To touch a stdin that is a pipe would leave it non-blocking for the next reader.
  const isTerminal = process.getBuiltinModule?.("node:tty").isatty(0) ?? true;
  if (isTerminal && process.stdin.isRaw) process.stdin.setRawMode(false);
}

/** Listens ahead of the program's own listeners, and tells whether there are any. */
function listenFirst(
  signal: EndingSignal,
  onSignal: (isHandled: boolean) => void,
): () => void {
  const process = globals.process!;
  const listener = () =>
    onSignal(wasWatched || process.listenerCount(signal) > 1);

  const theirs = process.rawListeners(signal) as (() => void)[];
  const watchedBefore = denoSignalsWatched();
  if (globals.Deno) process.on(signal, listener);
  else process.prependListener(signal, listener);
  const wasWatched = theirs.length === 0 && watchedBefore !== undefined &&
    watchedBefore === denoSignalsWatched();

  // Theirs go behind this one, so they find it gone, and a `once` listener is still there
  // to be counted. Deno ignores `prependListener`. Bun would forget the `once` here.
  for (const own of globals.Deno ? theirs : []) {
    process.off(signal, own).on(signal, own);
  }
  return () => process.off(signal, listener);
}

/**
 * Calls `cleanUp` before the process exits or a signal takes effect, and then lets
 * that happen as it would have. Returns a function that stops watching, which
 * `cleanUp` must call, except after an error.
 */
function beforeEnding(signals: EndingSignal[], cleanUp: OnEnding): () => void {
  const process = globals.process!;
  const stops = new Map<EndingSignal, () => void>();

  function watch(signal: EndingSignal): void {
    const stop = listenFirst(signal, (isHandled) => {
      const isOther = OTHERS.some((other) => other === signal);
      if (isHandled && isOther) return stepAside(signal, stop);
      cleanUp(isHandled ? "handledSignal" : "exit");
      if (!isHandled) raiseAgain(signal);
    });
    stops.set(signal, stop);
  }

  /**
   * The terminal stays raw while the program's handler runs. One that finds itself alone
   * may raise the signal again, as signal-exit does, and we must be back by then.
   */
  function stepAside(signal: EndingSignal, stop: () => void): void {
    stop();
    const kill = process.kill.bind(process);
    const undo = override(process, "kill", (...args: [number]) => {
      comeBack();
      return kill(...args);
    });
    function comeBack(): void {
      undo();
      if (stops.get(signal) === stop) watch(signal);
    }
    pause(0).then(comeBack);
  }

  signals.forEach(watch);
  const onExit = () => cleanUp("exit");
  process.prependListener("exit", onExit);
  const forgetDenoExit = onDenoExit(cleanUp);

  return () => {
    forgetDenoExit();
    process.off("exit", onExit);
    for (const stop of stops.values()) stop();
    stops.clear();
  };
}

/** Wraps a way to set the mode, so that the ending is watched only while it is raw. */
export function guardMode(
  setTerminalMode: (raw: boolean) => void,
  { onEnding, onMode, mustListen }: ModeHooks,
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
      const signals = signalsToWatch(mustListen);
      // This stops a background job. With a listener, it could then not be killed.
      setMode(true);
      stopWatching = beforeEnding(signals, cleanUp);
      return;
    }
    // A terminal that has hung up has no mode left to restore.
    attempt(() => setMode(false));
    stopWatching!();
    stopWatching = undefined;
  }
  return setRaw;
}

/**
 * Stands in for the handler that Node or Bun had before a question listened, for as long as
 * a prompt library has stdin raw. Returns a function that ends this.
 */
export function guardStdin(): () => void {
  if (!shared().hasListened) return () => {};
  const { stdin } = globals.process!;
  const setRawMode = stdin.setRawMode.bind(stdin);
  let stopWatching = () => {};
  const undo = override(stdin, "setRawMode", (raw: boolean) => {
    stopWatching();
    setRawMode(raw);
    if (raw) stopWatching = beforeEnding([...STOPPING], () => stopWatching());
    return stdin;
  });
  return () => {
    undo();
    stopWatching();
  };
}
