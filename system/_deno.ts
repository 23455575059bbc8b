// Where Deno differs from Node and Bun. Elsewhere each of these does nothing.
import { attempt } from "../internal/_guards.ts";
import { globals } from "./_globals.ts";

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

/** Whether SIGHUP is being ignored. Deno's first listener, for any signal, ends that. */
export function wouldUndoNohup(): boolean {
  const status = hasAllGrants() &&
    attempt(() => globals.Deno!.readTextFileSync("/proc/self/status"));
  // SIGHUP is the mask's lowest bit.
  return !!status && /^SigIgn:.*[13579bdf]$/m.test(status);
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

/**
 * Calls `listener` when `Deno.exit` or an uncaught error is about to end Deno, which
 * emits no `exit` then. Returns a function that stops watching.
 */
export function onDenoExit(listener: () => void): () => void {
  const types = globals.Deno ? ["unload", "error", "unhandledrejection"] : [];
  const watch = (event: { defaultPrevented: boolean }) =>
    event.defaultPrevented || listener();
  for (const type of types) globals.addEventListener?.(type, watch);
  return () =>
    types.forEach((type) => globals.removeEventListener?.(type, watch));
}
