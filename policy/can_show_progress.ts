import type { PolicySlice } from "../internal/_slices.ts";
import { abilityWording, decideHaving } from "./_ability.ts";
import { checkArguments, type Request } from "./_request.ts";
import { decideMode } from "./output_mode.ts";
import type { PolicyOptions } from "./types.ts";

/**
 * Whether the sequence OSC 9;4 shows a progress bar in the tab or the taskbar.
 * Elsewhere it may raise a notification for each step.
 *
 * It needs the output mode `rich`, and a terminal that
 * is known to support this by default. Inside tmux or GNU screen the answer is no.
 *
 * @example Usage
 * ```ts
 * import { canShowProgress } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(canShowProgress({ env: { TERM: "ghostty" }, isTTY }), true);
 * assertEquals(canShowProgress({ env: { TERM: "foot" }, isTTY }), false);
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns `true` if it does.
 * @throws {TypeError} If an option is wrong.
 */
export function canShowProgress(
  host: PolicySlice,
  options?: PolicyOptions,
): boolean {
  return decideProgress(host, checkArguments(host, options)).value;
}

export function decideProgress(host: PolicySlice, request: Request) {
  return decideHaving(host, decideMode(host, request), ["progress"]);
}

export const PROGRESS_WORDING = /* @__PURE__ */ abilityWording(
  "show a progress bar",
);
