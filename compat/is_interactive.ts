/**
 * A drop-in for is-interactive, which answers as `canAnimate` does.
 *
 * @example Usage
 * ```ts
 * import isInteractive from "@roundel/terminal/compat/is-interactive";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isInteractive({ stream: { isTTY: false } }), false);
 * ```
 *
 * @module
 */
import { currentHost } from "../adapters/mod.ts";
import { canAnimate } from "../policy/mod.ts";
import { hostFor } from "./_runtime.ts";

/** is-interactive's options. */
export interface Options {
  /** The stream to check; stdout by default. */
  readonly stream?: object | undefined;
}

/**
 * Whether a stream may be redrawn.
 *
 * @param options The stream.
 * @returns `true` if a spinner is welcome on it.
 */
export default function isInteractive({ stream }: Options = {}): boolean {
  return canAnimate(stream === undefined ? currentHost() : hostFor(stream));
}
