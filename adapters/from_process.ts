import { attempt } from "../internal/_guards.ts";
import { createHost, type Host } from "./host.ts";

/** The parts of `process` that {@linkcode fromNode} uses. */
export interface ProcessLike {
  /** The environment variables. */
  env?: Record<string, string | undefined>;
  /** The operating system. */
  platform?: string;
  /** Standard input. */
  stdin?: { isTTY?: boolean | undefined } | undefined;
  /** Standard output. */
  stdout?: {
    isTTY?: boolean | undefined;
    columns?: number | undefined;
    rows?: number | undefined;
  } | undefined;
  /** Standard error. */
  stderr?: ProcessLike["stdout"];
  /** Loads a built-in module, in Node 20.16 and later and in Bun. */
  getBuiltinModule?(id: string): unknown;
}

/** The part of the `Bun` namespace that {@linkcode fromBun} uses. */
export interface BunLike {
  /** The environment variables. */
  env?: Record<string, string | undefined>;
}

/** What Node's own types leave out. */
interface Internals {
  binding(id: "tty_wrap"): { isTTY(fd: number): boolean };
  chdir?: { disabled?: boolean };
}

interface Fs {
  fstatSync(fd: number): { isCharacterDevice(): boolean };
}

interface Tty {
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
  // Loading node:tty takes Node 4 ms, and only a device can be a terminal. That is
  // POSIX's promise, so Windows gets no such shortcut.
  return fromProcess(process, (fd) =>
    process.platform === "win32" ||
    (process.getBuiltinModule!("node:fs") as Fs).fstatSync(fd)
      .isCharacterDevice());
}

/**
 * Builds a {@linkcode Host} from Bun. Bun loads `.env` from the working
 * directory, so a `CI` or `FORCE_TTY` in that file counts.
 *
 * @example Usage
 * ```ts
 * import { fromBun } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fromBun({ env: { CI: "1" } }, { platform: "linux" });
 * assertEquals([host.env.CI, host.platform], ["1", "linux"]);
 * ```
 *
 * @param bun The `Bun` namespace, for the environment.
 * @param process The `process` object, for the platform and the streams.
 * @returns The host.
 */
export function fromBun(bun: BunLike, process: ProcessLike): Host {
  const host = fromProcess(process);
  return { ...host, env: attempt(() => bun.env) ?? host.env };
}

function fromProcess(
  process: ProcessLike,
  mayBeTerminal?: (fd: number) => boolean,
): Host {
  const internals = process as Internals;
  // A worker thread's `process.stdin` is not the keyboard, whatever descriptor 0 is.
  const inWorker = attempt(() => internals.chdir?.disabled);

  const isTerminal = (stream: keyof Host["isTTY"], fd: number) =>
    attempt(() => (process.getBuiltinModule!("node:tty") as Tty).isatty(fd)) ??
      // Before Node 20.16.
      attempt(() => internals.binding("tty_wrap").isTTY(fd)) ??
      // The last resort, since it builds the stream: that takes milliseconds, and
      // makes a pipe non-blocking.
      attempt(() => process[stream]?.isTTY);

  return createHost(
    attempt(() => process.env) ?? {},
    attempt(() => process.platform),
    (stream, fd) =>
      !(inWorker && stream === "stdin") &&
      attempt(() => mayBeTerminal?.(fd)) !== false && isTerminal(stream, fd),
    // A terminal's stream stays blocking, and keeps its size up to date.
    (stream) => process[stream],
  );
}
