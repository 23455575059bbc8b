// What the drop-ins read of the runtime, as their originals do.
import { currentHost, type Host } from "../adapters/mod.ts";

// dnt-shim-ignore
const scope: object = globalThis;

/** The global object. */
export const globals: {
  Deno?: { args: string[] };
  process?: { argv?: string[] };
  [name: string]: unknown;
} = scope as Record<string, unknown>;

/** The first of these flags that was passed, ahead of any `--`. */
export function findFlag(...flags: string[]): string | undefined {
  const args = globals.Deno?.args ?? globals.process?.argv ?? [];
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return flags.find((flag) => args.slice(0, end).includes(flag));
}

/** The current host, with a stream that was passed as an object for its stdout. */
export function hostFor(stream: object | null): Host {
  const { isTTY, columns, rows = 0 }: {
    isTTY?: unknown;
    columns?: number;
    rows?: number;
  } = stream ?? {};
  const host = currentHost();
  return {
    ...host,
    isTTY: { ...host.isTTY, stdout: !!isTTY },
    size: () => columns === undefined ? undefined : { columns, rows },
  };
}
