import type { PolicySlice } from "../internal/_slices.ts";
import { abilityWording, decideAbility } from "./_ability.ts";
import { checkArguments, type Request } from "./_request.ts";
import { decideUndrawnMode } from "./output_mode.ts";
import type { PolicyOptions } from "./types.ts";

/** A sequence that raises a notification, by its number. */
export type NotifyProtocol = "osc99" | "osc777" | "osc9";

/**
 * The best way to raise a desktop notification through this terminal.
 *
 * It needs the output mode `rich` or `accessible`, and a terminal that
 * is known to support this by default. Inside tmux or GNU screen the answer is none.
 *
 * @example Usage
 * ```ts
 * import { notifyProtocol } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(notifyProtocol({ env: { TERM: "foot" }, isTTY }), "osc99");
 * assertEquals(notifyProtocol({ env: { TERM: "xterm" }, isTTY }), undefined);
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns The protocol, or `undefined`, in which case ring the bell.
 * @throws {TypeError} If an option is wrong.
 */
export function notifyProtocol(
  host: PolicySlice,
  options?: PolicyOptions,
): NotifyProtocol | undefined {
  return decideNotify(host, checkArguments(host, options)).value;
}

export function decideNotify(host: PolicySlice, request: Request) {
  return decideAbility(host, decideUndrawnMode(host, request), [
    "osc99",
    "osc777",
    "osc9",
  ]);
}

export const NOTIFY_WORDING = /* @__PURE__ */ abilityWording(
  "raise a notification",
);
