import { isTest } from "../detect/flags.ts";
import { isCI } from "../detect/provider.ts";
import { type Env, isOff, isOn } from "../internal/_words.ts";
import { checkArguments } from "./_arguments.ts";
import { audience } from "./audience.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

/** How to present output. Only `rich` may move the cursor and redraw. */
export type OutputMode = "json" | "accessible" | "plain" | "rich";

/**
 * How to present output. The first match wins.
 *
 * 1. The `json` option: `json`.
 * 2. `ACCESSIBLE`, `CLI_ACCESSIBLE` or `INK_SCREEN_READER` is on: `accessible`.
 * 3. The stream is no terminal, `TERM` is `dumb`, or (unless `FORCE_TTY=1`) an
 *    agent or a CI build is there: `plain`.
 * 4. `rich`.
 *
 * @example Usage
 * ```ts
 * import { outputMode } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(outputMode({ env: {}, isTTY }), "rich");
 * assertEquals(outputMode({ env: { ACCESSIBLE: "1" }, isTTY }), "accessible");
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns The mode.
 * @throws {TypeError} If an option is wrong.
 */
export function outputMode(
  host: PolicySlice,
  options?: PolicyOptions,
): OutputMode {
  return explainOutputMode(host, options).value;
}

/** {@linkcode outputMode}, with its reason. */
export function explainOutputMode(
  host: PolicySlice,
  options?: PolicyOptions,
): Decision<OutputMode> {
  const { stream, json } = checkArguments(host, options);
  if (json) {
    return {
      value: "json",
      reason: "The json option is on; drop it to allow redrawing.",
    };
  }

  const reader = findScreenReader(host.env);
  if (reader) {
    return {
      value: "accessible",
      reason: `${reader} shows a screen reader; unset it to allow redrawing.`,
    };
  }

  if (!host.isTTY[stream]) {
    return {
      value: "plain",
      reason: `${stream} is not a terminal; send it to one to allow redrawing.`,
    };
  }
  if (host.env.TERM === "dumb") {
    return {
      value: "plain",
      reason:
        "TERM is dumb; set TERM to your terminal's type to allow redrawing.",
    };
  }
  const { kind, reason } = audience(host);
  if (kind === "agent" || kind === "ci") return { value: "plain", reason };

  return {
    value: "rich",
    reason: `${stream} is a terminal that may be redrawn.`,
  };
}

/** The variable that says that a screen reader is in use, if one does. */
export function findScreenReader(env: Env): string | undefined {
  return ["ACCESSIBLE", "CLI_ACCESSIBLE", "INK_SCREEN_READER"]
    .find((name) => isOn(env[name]));
}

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
  return explainCanAnimate(host, explainOutputMode(host, options)).value;
}

/** {@linkcode canAnimate}, with its reason, given the output mode. */
export function explainCanAnimate(
  host: PolicySlice,
  { value: mode, reason }: Decision<OutputMode>,
): Decision<boolean> {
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
