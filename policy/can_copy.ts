import type { PolicySlice } from "../internal/_slices.ts";
import { abilityWording, decideHaving } from "./_ability.ts";
import { checkArguments, type Request } from "./_request.ts";
import { decideUndrawnMode } from "./output_mode.ts";
import type { PolicyOptions } from "./types.ts";

/**
 * Whether the sequence OSC 52 writes the clipboard, which works over ssh too.
 *
 * It needs the output mode `rich` or `accessible`, and a terminal that
 * is known to support this by default. Inside tmux or GNU screen the answer is no.
 *
 * @example Usage
 * ```ts
 * import { canCopy } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(canCopy({ env: { TERM: "foot" }, isTTY }), true);
 * assertEquals(canCopy({ env: { TERM: "xterm" }, isTTY }), false);
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns `true` if it does.
 * @throws {TypeError} If an option is wrong.
 */
export function canCopy(
  host: PolicySlice,
  options?: PolicyOptions,
): boolean {
  return decideCopy(host, checkArguments(host, options)).value;
}

export function decideCopy(host: PolicySlice, request: Request) {
  return decideHaving(host, decideUndrawnMode(host, request), ["clipboard"]);
}

export const COPY_WORDING = /* @__PURE__ */ abilityWording(
  "write the clipboard",
);
