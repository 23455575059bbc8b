import { attempt } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { createHost } from "./_create_host.ts";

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
interface Internals extends ProcessLike {
  binding?(id: "tty_wrap"): { isTTY(fd: number): boolean };
  chdir?: { disabled?: boolean };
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
  // Before Node 20.16 there is only the binding, which newer ones deprecate.
  return fromProcess(process, [askModule, askBinding, askStream]);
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
  // The binding spares Bun a millisecond of loading node:tty.
  const host = fromProcess(process, [askBinding, askModule, askStream]);
  return { ...host, env: attempt(() => bun.env) ?? host.env };
}

/** A way to ask whether a stream is a terminal. It throws where it is missing. */
type Ask = (
  process: Internals,
  fd: number,
  stream: keyof Host["isTTY"],
) => boolean | undefined;

const askModule: Ask = (process, fd) =>
  (process.getBuiltinModule!("node:tty") as Tty).isatty(fd);

const askBinding: Ask = (process, fd) => process.binding!("tty_wrap").isTTY(fd);

/** The last resort: building the stream takes time, and makes a pipe non-blocking. */
const askStream: Ask = (process, _, stream) => process[stream]?.isTTY;

function fromProcess(process: Internals, ways: Ask[]): Host {
  // A worker thread's `process.stdin` is not the keyboard, whatever descriptor 0 is.
  const inWorker = attempt(() => process.chdir?.disabled);

  return createHost(
    attempt(() => process.env) ?? {},
    attempt(() => process.platform),
    (stream, fd) => {
      if (inWorker && stream === "stdin") return false;
      for (const ask of ways) {
        const answer = attempt(() => ask(process, fd, stream));
        if (answer !== undefined) return answer;
      }
    },
    // A terminal's stream stays blocking, and keeps its size up to date.
    (stream) => process[stream],
  );
}
