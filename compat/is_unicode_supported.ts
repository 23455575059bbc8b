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
import { charset } from "../policy/mod.ts";
import { realHost } from "./_real_host.ts";

/**
 * Whether Unicode symbols are welcome.
 *
 * @returns `true` if they are.
 */
export default function isUnicodeSupported(): boolean {
  // Its users draw on stderr too, so a redirected stdout must not count.
  return charset({ ...realHost(), isTTY: {} }) === "unicode";
}
