import { isTest } from "../detect/flags.ts";
import { isCI } from "../detect/provider.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isOn } from "../internal/_words.ts";
import { checkArguments } from "./_request.ts";

/**
 * Whether to keep output brief: `MINIMAL` is on, `isCI` or `isTest` says yes, or
 * stdout is no terminal.
 *
 * @example Usage
 * ```ts
 * import { isMinimal } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(isMinimal({ env: {}, isTTY }), false);
 * assertEquals(isMinimal({ env: { NODE_ENV: "test" }, isTTY }), true);
 * ```
 *
 * @param host The environment and stdout.
 * @returns `true` if banners and decoration are unwelcome.
 */
export function isMinimal(host: PolicySlice): boolean {
  checkArguments(host);
  return isOn(host.env.MINIMAL) || isCI(host) || isTest(host) ||
    !host.isTTY.stdout;
}
