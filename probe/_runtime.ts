// The probe's one door to the runtime. Node, Bun and Deno all have Node's modules,
// so one way of reading the terminal serves the three.
import { attempt } from "../internal/_guards.ts";

type Listen = (
  type: string,
  listener: (event: { defaultPrevented: boolean }) => void,
) => void;

interface Globals {
  Deno?: {
    permissions: {
      querySync(descriptor: object): { state: string; partial?: boolean };
    };
    statSync(path: string): unknown;
    internal: symbol;
    [internal: symbol]: { core: { resources(): object } };
  };
  process?: { getBuiltinModule?(id: string): unknown };
  addEventListener?: Listen;
  removeEventListener?: Listen;
}

// dnt-shim-ignore
const globals: Globals = globalThis as object;

interface Builtins {
  child_process: typeof import("node:child_process");
  fs: typeof import("node:fs");
  process: typeof import("node:process");
  stream: typeof import("node:stream");
  tty: typeof import("node:tty");
}

const IMPORTS: Record<keyof Builtins, () => Promise<unknown>> = {
  child_process: () => import("node:child_process"),
  fs: () => import("node:fs"),
  process: async () => (await import("node:process")).default,
  stream: () => import("node:stream"),
  tty: () => import("node:tty"),
};

/** One of Node's modules. */
export type Builtin<Id extends keyof Builtins> = Builtins[Id];

/** Loads a module, without the cost of `import()` where the runtime allows. */
export async function builtin<Id extends keyof Builtins>(
  id: Id,
): Promise<Builtin<Id>> {
  const loaded = globals.process?.getBuiltinModule?.(`node:${id}`);
  return (loaded ?? await IMPORTS[id]()) as Builtin<Id>;
}

/** The modules that every probe uses. */
export interface Runtime {
  fs: Builtin<"fs">;
  process: Builtin<"process">;
}

/** The runtime, unless it lacks those modules or using them would raise a prompt. */
export async function loadRuntime(): Promise<Runtime | undefined> {
  // Deno asks for all of these before it opens /proc or /dev/tty.
  const grants = ["read", "write", "net", "env", "sys", "run", "ffi"];
  if (globals.Deno && !grants.every((name) => isGranted({ name }))) return;
  try {
    return { fs: await builtin("fs"), process: await builtin("process") };
  } catch {
    return undefined;
  }
}

/** Whether a file exists, if that may be asked. In Deno a grant to read is enough. */
export function exists(
  path: string,
  runtime: Runtime | undefined,
): boolean | undefined {
  if (runtime) return attempt(() => runtime.fs.existsSync(path));
  if (!isGranted({ name: "read", path })) return undefined;
  return !!attempt(() => globals.Deno!.statSync(path));
}

function isGranted(descriptor: object): boolean {
  const status = attempt(() => globals.Deno?.permissions.querySync(descriptor));
  return status?.state === "granted" && !status.partial;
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
 * Calls `listener` when an uncaught error is about to end Deno, which emits no
 * `exit` then. Returns a function that stops watching.
 */
export function onDenoCrash(listener: () => void): () => void {
  const types = globals.Deno ? ["error", "unhandledrejection"] : [];
  const watch: Parameters<Listen>[1] = (event) =>
    event.defaultPrevented || listener();
  for (const type of types) globals.addEventListener?.(type, watch);
  return () =>
    types.forEach((type) => globals.removeEventListener?.(type, watch));
}

/** Milliseconds, on a clock that never goes back. */
export function now(): number {
  return performance.now();
}

/** Resolves after this long. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Reads text that holds one byte in each character as UTF-8. */
export function decode(bytes: string): string {
  return new TextDecoder().decode(
    Uint8Array.from(bytes, (char) => char.charCodeAt(0)),
  );
}
