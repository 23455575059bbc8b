import { attempt } from "../internal/_attempt.ts";
import { createHost } from "./_host.ts";
import type { Host } from "./host.ts";

/** The parts of `process` that {@linkcode fromNode} uses. */
export interface ProcessLike {
  /** The environment variables. */
  env?: Record<string, string | undefined>;
  /** The operating system. */
  platform?: string;
  /** Standard input. */
  stdin?: { isTTY?: boolean | undefined } | undefined;
  /** Standard output. */
  stdout?: { isTTY?: boolean | undefined } | undefined;
  /** Standard error. */
  stderr?: { isTTY?: boolean | undefined } | undefined;
  /** Loads a built-in module, in Node 20.16 and later and in Bun. */
  getBuiltinModule?(id: string): unknown;
}

interface TtyModule {
  isatty(fd: number): boolean;
}

/**
 * Builds a {@linkcode Host} from Node's `process`, or from whatever part of it
 * an edge runtime has. `env` is `process.env` itself, so it stays live and, on
 * Windows, ignores letter case.
 *
 * Deno's `process.env` raises permission prompts. In code that may run there,
 * call `currentHost` instead.
 *
 * @example Usage
 * ```ts
 * import { fromNode } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fromNode({ env: {}, stdin: { isTTY: true }, stdout: {} });
 * assertEquals(host.isTTY, { stdin: true, stdout: false, stderr: false });
 * ```
 *
 * @param process The `process` object.
 * @returns The host.
 */
export function fromNode(process: ProcessLike): Host {
  // `isatty` comes first. A stream's `isTTY` is missing in a worker thread, and
  // reading it builds the stream, which takes milliseconds.
  const tty = attempt(() => process.getBuiltinModule?.("node:tty"));

  return createHost(
    attempt(() => process.env) ?? {},
    attempt(() => process.platform),
    (stream, fd) =>
      attempt(() => (tty as TtyModule | undefined)?.isatty(fd)) ??
        attempt(() => process[stream]?.isTTY),
  );
}
