// What the drop-ins read of the runtime, as their originals do.
import { currentHost, type Host } from "../adapters/mod.ts";
import { globals, programArguments } from "../internal/_globals.ts";

/** What the originals read of a stream. */
export interface Stream {
  isTTY?: boolean | undefined;
  columns?: number | undefined;
}

/** The host, with whatever /apply has written: that is meant for libraries such as these. */
export function realHost(): Host {
  // To touch Deno's `process` would load all of its Node layer.
  const { Deno, Bun } = globals;
  return currentHost(Deno ? { Deno } : { Bun, process: globals.process ?? {} });
}

/** The stream's own object, on which a test may have stubbed `isTTY`. */
export function streamOf(name: "stdout" | "stderr"): Stream {
  if (!globals.Deno) return globals.process?.[name] ?? {};
  const { isTTY, size } = realHost();
  return { isTTY: isTTY[name], columns: size?.(name)?.columns };
}

/** Whether one of these flags was passed, ahead of any `--`. */
export function hasFlag(...flags: string[]): boolean {
  const args = programArguments();
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.slice(0, end).some((arg) => flags.includes(arg));
}

/** Adds properties that a log or a spread of the object leaves out. */
export function withUnlisted<Listed extends object, Unlisted extends object>(
  listed: Listed,
  unlisted: Unlisted,
): Listed & Unlisted {
  for (const [name, value] of Object.entries(unlisted)) {
    Object.defineProperty(listed, name, {
      value,
      writable: true,
      configurable: true,
    });
  }
  return listed as Listed & Unlisted;
}
