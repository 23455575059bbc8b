import { ruling, type Wording } from "../internal/_ruling.ts";
import { type Env, isOff, isOn } from "../internal/_words.ts";
import { checkArguments, type Request } from "./_arguments.ts";
import type { PolicyOptions, PolicySlice } from "./types.ts";

/** No colour, 16 colours, 256 colours, or 24-bit colour: chalk's levels. */
export type ColorLevel = 0 | 1 | 2 | 3;

/**
 * How much colour to use. The user's instruction and `TERM` decide, never a list
 * of emulators, the platform or a CI vendor.
 * docs/rules.md has the order of precedence.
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
  return decideColor(host, checkArguments(host, options)).value;
}

export function decideColor(
  { env, isTTY }: PolicySlice,
  { stream, json }: Request,
) {
  const force = env.FORCE_COLOR ?? "";

  if (json) return ruling(0, "json");
  if (env.NO_COLOR) return ruling(0, "set", "NO_COLOR");
  if (isOff(force)) return ruling(0, "off", "FORCE_COLOR");
  if (/^\d+$/.test(force.trim())) {
    const level = Math.min(+force, 3) as ColorLevel;
    return level
      ? ruling(level, "forced", "FORCE_COLOR")
      : ruling(0, "off", "FORCE_COLOR");
  }
  if (force || isOn(env.CLICOLOR_FORCE)) {
    const variable = force ? "FORCE_COLOR" : "CLICOLOR_FORCE";
    return ruling(decideDepth(env).value || 1, "forced", variable);
  }
  if (isOff(env.CLICOLOR)) return ruling(0, "off", "CLICOLOR");
  if (!isTTY[stream]) return ruling(0, "piped", stream);
  return decideDepth(env);
}

function decideDepth({ TERM = "", COLORTERM }: Env) {
  if (TERM === "dumb") return ruling(0, "dumb");
  if (COLORTERM === "truecolor" || COLORTERM === "24bit") {
    return ruling(3, "depth", "COLORTERM");
  }
  if (/-direct$/.test(TERM)) return ruling(3, "depth", "TERM");
  // Level 1 needs no TERM: a Windows console has none.
  return ruling(/256(col|-|$)/.test(TERM) ? 2 : 1, "depth", "TERM");
}

const PALETTES = ["no colour", "16 colours", "256 colours", "24-bit colour"];

export const COLOR_WORDING: Wording<typeof decideColor> = {
  json: () => "The json option is on; drop it for colour.",
  set: ({ subject }) => `${subject} is set; unset it for colour.`,
  off: ({ subject }) => `${subject} is off; set FORCE_COLOR=1 for colour.`,
  forced: ({ value, subject }) =>
    `${subject} is on, which gives ${PALETTES[value]}.`,
  piped: ({ subject }) =>
    `${subject} is not a terminal; set FORCE_COLOR=1 for colour.`,
  dumb: () => "TERM is dumb; set FORCE_COLOR=1 for colour.",
  depth: ({ value, subject }) =>
    `Going by ${subject}, the terminal has ${PALETTES[value]}.`,
};
