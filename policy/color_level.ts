import { decideSSH } from "../detect/_places.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { type Env, isOff, isOn, isSet, word } from "../internal/_words.ts";
import { adviseSetting, cannotRead } from "./_advice.ts";
import { checkArguments, type Request } from "./_request.ts";
import { findDumb } from "./_term.ts";
import type { PolicyOptions } from "./types.ts";

/** No colour, 16 colours, 256 colours, or 24-bit colour: chalk's levels. */
export type ColorLevel = 0 | 1 | 2 | 3;

/**
 * How much colour to use. The first rule that matches wins:
 *
 * 1. `--json` or `--no-color` gives 0.
 * 2. `--color` gives its level, or else the terminal's and at least 1.
 * 3. `NO_COLOR`, `NODE_DISABLE_COLORS` or `FORCE_COLOR=0` gives 0.
 * 4. A number in `FORCE_COLOR` gives that level, at most 3.
 * 5. Any other `FORCE_COLOR`, or `CLICOLOR_FORCE`, gives the terminal's, at least 1.
 * 6. `CLICOLOR=0`, or a redirected stream, gives 0.
 * 7. Otherwise it is the terminal's level, by the probe, `COLORTERM` and `TERM`.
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

export function decideColor(host: PolicySlice, { stream, json }: Request) {
  if (json) return ruling(0, "json", json);
  const instruction = decideColorInstruction(host);
  if (instruction) return instruction;
  if (!host.isTTY[stream]) return ruling(0, "piped", stream);
  return decideDepth(host);
}

/** The level that the user's flags and variables ask for, if they ask for one. */
export function decideColorInstruction(host: PolicySlice) {
  const { env } = host;
  const choice = host.choices?.color;
  if (choice === "never") return ruling(0, "flag");
  if (choice) {
    const level = choice === "always" ? decideDepth(host).value || 1 : choice;
    return ruling(level, "on", "--color");
  }

  const refusal = ["NO_COLOR", "NODE_DISABLE_COLORS"]
    .find((name) => isSet(env[name]));
  if (refusal) return ruling(0, "set", refusal);

  if (isForcedOff(env)) return ruling(0, "off", "FORCE_COLOR");
  const force = word(env.FORCE_COLOR);
  if (/^\d+$/.test(force)) {
    return ruling(Math.min(+force, 3) as ColorLevel, "on", "FORCE_COLOR");
  }
  if (force || isOn(env.CLICOLOR_FORCE)) {
    const variable = force ? "FORCE_COLOR" : "CLICOLOR_FORCE";
    return ruling(decideDepth(host).value || 1, "on", variable);
  }

  if (isOff(env.CLICOLOR)) return ruling(0, "off", "CLICOLOR");
}

export function isForcedOff({ FORCE_COLOR: force }: Env): boolean {
  return isOff(force) || /^0+$/.test(word(force));
}

/** Values of `TERM` that promise 24 bits. `TERM` crosses ssh; `COLORTERM` seldom does. */
const DIRECT =
  /(^|-)(direct\d*|truecolor|24bits?|alacritty|contour|foot|ghostty|kitty|rio|wezterm)\b/;

function decideDepth(host: PolicySlice) {
  const { env } = host;
  const dumb = findDumb(host);
  if (dumb) return ruling(0, "dumb", dumb);
  const term = word(env.TERM);
  if (/-m(ono)?$/.test(term)) return ruling(0, "dumb", "monochrome");
  if (host.probed?.abilities?.includes("truecolor")) {
    return ruling(3, "shown", "the probe");
  }

  // GNU screen inherits COLORTERM, and garbles what it promises.
  if (!isSet(env.STY) && ["truecolor", "24bit"].includes(word(env.COLORTERM))) {
    return ruling(3, "shown", "COLORTERM");
  }

  if (DIRECT.test(term)) return ruling(3, "shown", "TERM");
  if (host.platform === "win32") {
    if (!term) return ruling(3, "console");
    // Git Bash and mintty say xterm. Over ssh, the client does.
    if (term.startsWith("xterm") && !decideSSH(host).value) {
      return ruling(3, "mintty");
    }
  }
  if (!term) return ruling(1, "none");
  return ruling(/256(col|\b)/.test(term) ? 2 : 1, "shown", "TERM");
}

const PALETTES = ["no colour", "16 colours", "256 colours", "24-bit colour"];

export const COLOR_WORDING: Wording<typeof decideColor> = {
  json: ({ subject }) => `${subject} is on; remove it for colour.`,
  flag: () => "--no-color is on; remove it for colour.",
  set: ({ subject }) => `${subject} is set; remove that variable for colour.`,
  off: ({ subject }) => `${subject} is off; remove that variable for colour.`,
  on: ({ value, subject }) =>
    `${subject} is on, which gives ${PALETTES[value]}.`,
  piped: ({ subject }, host) =>
    `${subject} is not a terminal; ${
      adviseSetting(host, "FORCE_COLOR")
    } for colour.`,
  dumb: ({ subject }) =>
    `TERM is ${subject}; set TERM to your terminal's type for colour.`,
  console: () =>
    "TERM is not set, as on a Windows console, which has 24-bit colour.",
  mintty: () =>
    "TERM is xterm on Windows, as in Git Bash, which has 24-bit colour.",
  none: (_, host) =>
    host.canRead?.("TERM") === false
      ? cannotRead("TERM")
      : "TERM is not set, so only 16 colours are safe.",
  shown: ({ value, subject }) =>
    `According to ${subject}, the terminal has ${PALETTES[value]}.`,
};
