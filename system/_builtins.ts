// Loads Node's modules. Node, Bun and Deno all have them, so one way of reading the
// terminal serves the three.
import { globals } from "../internal/_globals.ts";

interface Builtins {
  async_hooks: typeof import("node:async_hooks");
  child_process: typeof import("node:child_process");
  fs: typeof import("node:fs");
  os: typeof import("node:os");
  readline: typeof import("node:readline");
  stream: typeof import("node:stream");
  timers: typeof import("node:timers");
  tty: typeof import("node:tty");
  util: typeof import("node:util");
  worker_threads: typeof import("node:worker_threads");
}

const IMPORTS: Record<keyof Builtins, () => Promise<unknown>> = {
  async_hooks: () => import("node:async_hooks"),
  child_process: () => import("node:child_process"),
  fs: () => import("node:fs"),
  os: () => import("node:os"),
  readline: () => import("node:readline"),
  stream: () => import("node:stream"),
  timers: () => import("node:timers"),
  tty: () => import("node:tty"),
  util: () => import("node:util"),
  worker_threads: () => import("node:worker_threads"),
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

export type Fs = Builtin<"fs">;
