// Where Deno differs from Node and Bun. Elsewhere each of these does nothing.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";

/** Whether Deno would allow this without a prompt. */
function isGranted(descriptor: object): boolean {
  const status = attempt(() => globals.Deno?.permissions.querySync(descriptor));
  return status?.state === "granted" && !status.partial;
}

/** Deno asks for all of these before it opens /proc or /dev/tty. */
export function hasAllGrants(): boolean {
  return ["read", "write", "net", "env", "sys", "run", "ffi"]
    .every((name) => isGranted({ name }));
}

type Version = [major: number, minor: number, patch: number];

/** From here on, a read of stdin can be given up. Before, it keeps the process alive. */
export const READS_STDIN: Version = [2, 3, 5];

/** From here on at the latest, the timeout of `Atomics.waitAsync` wakes the event loop. */
export const WAKES_FOR_ATOMICS: Version = [2, 7, 8];

/** From here on at the latest, `node:readline` reads `TERM` with no permission prompt. */
export const EDITS_UNGRANTED: Version = [2, 7, 8];

/** From here on, `node:fs` gives real descriptors. Before, using one can make Deno panic. */
export const OPENS_TERMINALS: Version = [2, 7, 12];

/** Whether this is a Deno older than that version. */
export function isDenoBefore(version: Version): boolean {
  const own = globals.Deno?.version.deno.match(/\d+/g);
  const differences = version.map((part, index) => Number(own?.[index]) - part);
  return (differences.find(Boolean) ?? 0) < 0;
}

/** Once SIGHUP is not ignored, it never is again. */
let mayIgnoreHangup = true;

/** Whether SIGHUP is being ignored. Deno's first listener, for any signal, ends that. */
export function wouldUndoNohup(): boolean {
  // A child inherits that, and so survives hanging up on itself.
  const hangUp = { args: ["-c", "kill -HUP $$"], stdin: "null" };
  // Windows has no such signal, and would look for `\bin\sh.exe`, which anybody can create.
  mayIgnoreHangup &&= globals.Deno?.build.os !== "windows" && hasAllGrants() &&
    !!attempt(() =>
      new globals.Deno!.Command("/bin/sh", hangUp).outputSync().success
    );
  return mayIgnoreHangup;
}

/** Whether this may be `deno --watch`. Only its command line would tell. */
export function mayBeDenoWatch(): boolean {
  const line = hasAllGrants() &&
    attempt(() => globals.Deno!.readTextFileSync("/proc/self/cmdline"));
  return !!globals.Deno && (!line || /\0--(watch|(unstable-)?hmr)/.test(line));
}

/** Whether a file exists, for a program that may read it and do little else. */
export function existsInDeno(path: string): boolean | undefined {
  if (!isGranted({ name: "read", path })) return undefined;
  return !!attempt(() => globals.Deno!.statSync(path));
}

/**
 * How many kinds of signal Deno is watching. It is the one sign of a listener from
 * `Deno.addSignalListener`, and is internal: without it, that listener runs twice.
 */
export function denoSignalsWatched(): number | undefined {
  const { Deno: deno } = globals;
  const resources = deno &&
    attempt(() => deno[deno.internal]!.core.resources());
  return resources &&
    Object.values(resources).filter((kind) => kind === "signal").length;
}

/** Each event that may end Deno, and the events of `process` that would handle it. */
const ENDINGS: Record<string, string[]> = {
  unload: [],
  error: ["uncaughtException"],
  unhandledrejection: ["unhandledRejection", "uncaughtException"],
};

/**
 * Calls `listener` when `Deno.exit` or an uncaught error is about to end Deno, which
 * emits no `exit` then. Returns a function that stops watching.
 */
export function onDenoExit(
  listener: (cause: "exit" | "error") => void,
): () => void {
  const stops = (globals.Deno ? Object.entries(ENDINGS) : []).map(
    ([type, handlers]) => {
      function watch(event: { defaultPrevented: boolean }): void {
        const isHandled = event.defaultPrevented ||
          handlers.some((name) => globals.process!.listenerCount(name) > 0);
        if (!isHandled) listener(type === "unload" ? "exit" : "error");
      }
      globals.addEventListener?.(type, watch);
      return () => globals.removeEventListener?.(type, watch);
    },
  );
  return () => stops.forEach((stop) => stop());
}
