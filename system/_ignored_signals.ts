// Which signals this process ignores, as under `nohup`. A listener would undo that for good.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { hasAllGrants } from "./_deno.ts";

interface Libc {
  symbols: {
    sigaction(signal: number, change: null, old: Uint32Array): number;
  };
}

interface Ffi {
  dlopen(path: string, symbols: object): Libc;
}

/** The handler that stands for ignoring, in the first word of an action. */
const SIG_IGN = 1;

let libc: Libc | undefined;

/** Those of these signals that are not ignored. If nothing tells, Bun may be under `nohup`. */
export function notIgnored<Signal extends NodeJS.Signals>(
  signals: readonly Signal[],
): readonly Signal[] {
  const { Bun: bun, Deno: deno, process } = globals;
  // Node ends all ignoring as it starts, and Deno tells only with every grant.
  if (deno ? !hasAllGrants() : !bun) return signals;

  return attempt(() => {
    const numbers = process!.getBuiltinModule("node:os").constants.signals;
    const isIgnored = attempt(askProc) ?? askLibc();
    return signals.filter((signal) => !isIgnored(numbers[signal]));
  }) ?? signals.filter((signal) => !bun || signal !== "SIGHUP");
}

function askProc(): (signal: number) => boolean {
  const status = globals.process!.getBuiltinModule("node:fs")
    .readFileSync("/proc/self/status", "utf8");
  const mask = Number(`0x${/^SigIgn:\s*\w*(\w{4})$/m.exec(status)![1]}`);
  return (signal) => (mask & 2 ** (signal - 1)) !== 0;
}

/** A Mac's `ps` has no column for it, and Bun's children do not inherit it. */
function askLibc(): (signal: number) => boolean {
  const { Deno: deno, process } = globals;
  const ffi = (deno ?? process!.getBuiltinModule("bun:ffi")) as unknown as Ffi;
  const path = process!.platform === "darwin"
    ? "/usr/lib/libSystem.B.dylib"
    : "libc.so.6";
  const signature = deno
    ? { parameters: ["i32", "pointer", "buffer"], result: "i32" }
    : { args: ["i32", "ptr", "ptr"], returns: "i32" };
  const { symbols } = libc ??= ffi.dlopen(path, { sigaction: signature });

  return (signal) => {
    const action = new Uint32Array(64);
    return symbols.sigaction(signal, null, action) === 0 &&
      action[0] === SIG_IGN;
  };
}
