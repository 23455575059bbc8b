import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isOff, isOn } from "../internal/_words.ts";
import { checkArguments, type Request } from "./_request.ts";
import { decideMode, MODE_WORDING } from "./output_mode.ts";
import type { PolicyOptions } from "./types.ts";

/**
 * Whether a spinner or a progress bar is welcome: the output mode is `rich`,
 * `REDUCED_MOTION` is not on, and `TTY_INTERACTIVE` is not off. Forcing colour
 * never turns motion on.
 *
 * @example A spinner on stderr, while stdout is piped
 * ```ts
 * import { canAnimate } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const host = { env: {}, isTTY: { stdout: false, stderr: true } };
 * assertEquals(canAnimate(host), false);
 * assertEquals(canAnimate(host, { stream: "stderr" }), true);
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns `true` if the output may move.
 * @throws {TypeError} If an option is wrong.
 */
export function canAnimate(
  host: PolicySlice,
  options?: PolicyOptions,
): boolean {
  return decideMotion(host, checkArguments(host, options)).value;
}

export function decideMotion(host: PolicySlice, request: Request) {
  const { env } = host;
  const mode = decideMode(host, request);
  if (mode.value !== "rich") return ruling(false, "mode", mode);
  if (isOn(env.REDUCED_MOTION)) return ruling(false, "on");
  if (isOff(env.TTY_INTERACTIVE)) return ruling(false, "off");
  return ruling(true, "mode", mode);
}

export const MOTION_WORDING: Wording<typeof decideMotion> = {
  mode: ({ subject }, host) => reasonFor(subject, MODE_WORDING, host),
  on: () => "REDUCED_MOTION is on; remove that variable for motion.",
  off: () => "TTY_INTERACTIVE is off; remove that variable for motion.",
};
