import { type Env, isOff, isOn } from "../internal/_words.ts";
import { checkArguments, type Stream } from "./_arguments.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

/** No colour, 16 colours, 256 colours, or 24-bit colour: chalk's levels. */
export type ColorLevel = 0 | 1 | 2 | 3;

/**
 * How much colour to use. The user's instruction and `TERM` decide, never a list
 * of emulators, the platform or a CI vendor. The first match wins.
 *
 * 1. The `json` option, `NO_COLOR` set (even to `0`), or `FORCE_COLOR` off: 0.
 * 2. `FORCE_COLOR` a whole number: that level, at most 3.
 * 3. `FORCE_COLOR` or `CLICOLOR_FORCE` on: the terminal's level, at least 1.
 * 4. `CLICOLOR` off, or the stream is no terminal: 0.
 * 5. The terminal's level, from `TERM` and `COLORTERM`.
 *
 * @example Usage
 * ```ts
 * import { colorLevel } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: false };
 * assertEquals(colorLevel({ env: {}, isTTY }), 0);
 * assertEquals(colorLevel({ env: { FORCE_COLOR: "2" }, isTTY }), 2);
 * ```
 *
 * @param host The environment and the stream.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns The level.
 * @throws {TypeError} If an option is wrong.
 */
export function colorLevel(
  host: PolicySlice,
  options?: PolicyOptions,
): ColorLevel {
  return decide(host, options)[0];
}

type Cause =
  | "json"
  | "NO_COLOR"
  | "FORCE_COLOR"
  | "CLICOLOR_FORCE"
  | "CLICOLOR"
  | "COLORTERM"
  | "TERM"
  | Stream;

function decide(
  host: PolicySlice,
  options?: PolicyOptions,
): [ColorLevel, Cause] {
  const { stream, json } = checkArguments(host, options);
  const { env, isTTY } = host;
  const force = env.FORCE_COLOR ?? "";

  if (json) return [0, "json"];
  if (env.NO_COLOR) return [0, "NO_COLOR"];
  if (isOff(force)) return [0, "FORCE_COLOR"];
  if (/^\d+$/.test(force.trim())) {
    return [Math.min(+force, 3) as ColorLevel, "FORCE_COLOR"];
  }
  if (force || isOn(env.CLICOLOR_FORCE)) {
    return [
      terminalLevel(env)[0] || 1,
      force ? "FORCE_COLOR" : "CLICOLOR_FORCE",
    ];
  }
  if (isOff(env.CLICOLOR)) return [0, "CLICOLOR"];
  if (!isTTY[stream]) return [0, stream];
  return terminalLevel(env);
}

function terminalLevel({ TERM = "", COLORTERM }: Env): [ColorLevel, Cause] {
  if (TERM === "dumb") return [0, "TERM"];
  if (COLORTERM === "truecolor" || COLORTERM === "24bit") {
    return [3, "COLORTERM"];
  }
  if (/-direct$/.test(TERM)) return [3, "TERM"];
  // Level 1 needs no TERM: a Windows console has none.
  return [/256(col|-|$)/.test(TERM) ? 2 : 1, "TERM"];
}

/** {@linkcode colorLevel}, with its reason. */
export function explainColorLevel(
  host: PolicySlice,
  options?: PolicyOptions,
): Decision<ColorLevel> {
  const [value, cause] = decide(host, options);
  return {
    value,
    reason: value ? describeColor(value, cause) : describeNone(cause),
  };
}

function describeColor(level: ColorLevel, cause: Cause): string {
  const palette = ["16 colours", "256 colours", "24-bit colour"][level - 1];
  return cause === "TERM" || cause === "COLORTERM"
    ? `Going by ${cause}, the terminal has ${palette}.`
    : `${cause} is on, which gives ${palette}.`;
}

function describeNone(cause: Cause): string {
  const override = "set FORCE_COLOR=1 for colour";
  switch (cause) {
    case "json":
      return "The json option is on; drop it for colour.";
    case "NO_COLOR":
      return "NO_COLOR is set; unset it for colour.";
    case "TERM":
      return `TERM is dumb; ${override}.`;
    case "stdout":
    case "stderr":
      return `${cause} is not a terminal; ${override}.`;
    default:
      return `${cause} is off; ${override}.`;
  }
}
