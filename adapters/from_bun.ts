import { attempt } from "../internal/_attempt.ts";
import { fromNode, type ProcessLike } from "./from_node.ts";
import type { Host } from "./host.ts";

/** The part of the `Bun` namespace that {@linkcode fromBun} uses. */
export interface BunLike {
  /** The environment variables. */
  env?: Record<string, string | undefined>;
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
  const host = fromNode(process);
  return { ...host, env: attempt(() => bun.env) ?? host.env };
}
