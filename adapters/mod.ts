/**
 * Each adapter builds a {@linkcode Host} from a runtime. Whatever the runtime lacks or forbids,
 * an adapter neither throws nor raises a permission prompt.
 *
 * @example The real host, and a fake one
 * ```ts
 * import { interactive } from "@roundel/terminal";
 * import { currentHost, fromEnv } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * console.log(interactive(currentHost()));
 * assertEquals(interactive(fromEnv({}, { isTTY: { stdin: true } })), true);
 * ```
 *
 * @module
 */
export { currentHost } from "./current_host.ts";
export { type DenoLike, fromDeno } from "./from_deno.ts";
export { fromEnv, type FromEnvOptions } from "./from_env.ts";
export {
  type BunLike,
  fromBun,
  fromNode,
  type ProcessLike,
} from "./from_process.ts";
export type { Choices, Host, Probed } from "../internal/_host.ts";
export { withFlags } from "./with_flags.ts";
