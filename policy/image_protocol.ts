import type { PolicySlice } from "../internal/_slices.ts";
import { abilityWording, decideAbility } from "./_ability.ts";
import { checkArguments, type Request } from "./_request.ts";
import { decideMode } from "./output_mode.ts";
import type { PolicyOptions } from "./types.ts";

/** A way to send an image to a terminal. */
export type ImageProtocol = "kitty" | "iterm2" | "sixel";

/**
 * The best way to draw an image in this terminal. The order is kitty, iterm2, sixel.
 *
 * It needs the output mode `rich`, and a terminal that
 * is known to support this by default. Inside tmux or GNU screen the answer is none.
 *
 * @example Usage
 * ```ts
 * import { imageProtocol } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(imageProtocol({ env: { TERM: "foot" }, isTTY }), "sixel");
 * assertEquals(imageProtocol({ env: { TERM: "xterm" }, isTTY }), undefined);
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns The protocol, or `undefined` if none is known to work.
 * @throws {TypeError} If an option is wrong.
 */
export function imageProtocol(
  host: PolicySlice,
  options?: PolicyOptions,
): ImageProtocol | undefined {
  return decideImages(host, checkArguments(host, options)).value;
}

export function decideImages(host: PolicySlice, request: Request) {
  return decideAbility(host, decideMode(host, request), [
    "kitty",
    "iterm2",
    "sixel",
  ]);
}

export const IMAGE_WORDING = /* @__PURE__ */ abilityWording("draw images");
