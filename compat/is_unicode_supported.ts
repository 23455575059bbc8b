/**
 * A drop-in for is-unicode-supported, which answers as `charset` does.
 *
 * @example Usage
 * ```ts
 * import isUnicodeSupported from "@roundel/terminal/compat/is-unicode-supported";
 *
 * console.log(isUnicodeSupported() ? "✔" : "ok");
 * ```
 *
 * @module
 */
import { currentHost } from "../adapters/mod.ts";
import { charset } from "../policy/mod.ts";

/**
 * Whether Unicode symbols are welcome.
 *
 * @returns `true` if they are.
 */
export default function isUnicodeSupported(): boolean {
  return charset(currentHost()) === "unicode";
}
