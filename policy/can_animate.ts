import { isOff, isOn } from "../internal/_words.ts";
import { explainOutputMode } from "./output_mode.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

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
  return explainCanAnimate(host, options).value;
}

/** {@linkcode canAnimate}, with its reason. */
export function explainCanAnimate(
  host: PolicySlice,
  options?: PolicyOptions,
): Decision<boolean> {
  const { value: mode, reason } = explainOutputMode(host, options);
  if (mode !== "rich") return { value: false, reason };

  if (isOn(host.env.REDUCED_MOTION)) {
    return {
      value: false,
      reason: "REDUCED_MOTION is on; unset it for motion.",
    };
  }
  if (isOff(host.env.TTY_INTERACTIVE)) {
    return {
      value: false,
      reason: "TTY_INTERACTIVE is off; unset it for motion.",
    };
  }
  return { value: true, reason };
}
