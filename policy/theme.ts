import { detectEmulator } from "../detect/emulator.ts";
import { expectHost } from "../internal/_guards.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { word } from "../internal/_words.ts";

/** The terminal's background. */
export type Theme = "light" | "dark";

/**
 * Whether the background is light or dark. `CLITHEME` decides first, then the
 * colours that the probe got, then `COLORFGBG`. It never guesses, so keep a set of
 * colours that can be read on both.
 *
 * @example Usage
 * ```ts
 * import { theme } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(theme({ env: { COLORFGBG: "0;15" } }), "light");
 * assertEquals(theme({ env: {} }), undefined);
 * ```
 *
 * @param host The environment, and what the probe learnt.
 * @returns The theme, or `undefined` if it is not known.
 */
export function theme(
  host: Pick<PolicySlice, "env" | "probed">,
): Theme | undefined {
  expectHost(host, "env");
  return decideTheme(host).value;
}

export function decideTheme(
  host: Pick<PolicySlice, "env" | "probed">,
) {
  const { env, probed } = host;
  const [stated] = word(env.CLITHEME).split(":");
  if (stated === "light" || stated === "dark") {
    return ruling(stated, "shown", "CLITHEME");
  }
  if (probed?.theme) return ruling(probed.theme, "probed");

  // The last field is the background, as one of the 16 colours or `default`.
  const background = /;(\d|1[0-5])$/.exec(word(env.COLORFGBG))?.[1];
  if (!background) return ruling(undefined, "none");
  if (detectEmulator(host)?.name === "jupyter") {
    return ruling(undefined, "stale");
  }
  const isDark = +background <= 6 || +background === 8;
  return ruling(isDark ? "dark" : "light", "shown", "COLORFGBG");
}

export const THEME_WORDING: Wording<typeof decideTheme> = {
  shown: ({ value, subject }) => `${subject} shows a ${value} background.`,
  probed: ({ value }) => `The probe shows a ${value} background.`,
  stale: () =>
    "COLORFGBG was inherited from the terminal that started Jupyter, so it is ignored.",
  none: () => "Neither CLITHEME nor COLORFGBG shows the background.",
};
