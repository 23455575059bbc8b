import { isOn } from "../internal/_words.ts";
import { type Glyphs, unicode } from "../terminal.ts";
import { findScreenReader } from "./output.ts";
import type { Decision } from "./types.ts";

/** Which symbols to draw with. */
export type Charset = "unicode" | "ascii";

/**
 * Which symbols to draw with. The first match wins.
 *
 * 1. `FORCE_UNICODE`, on or off.
 * 2. A screen reader: `ascii`.
 * 3. The locale in force names a charset other than UTF-8: `ascii`.
 * 4. `TERM_PROGRAM` is `mintty`: `unicode`.
 * 5. What the root entry's `unicode` says.
 *
 * @example The locale counts
 * ```ts
 * import { charset } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(charset({ env: { LANG: "ru_RU.UTF-8" } }), "unicode");
 * assertEquals(charset({ env: { LANG: "ru_RU.KOI8-R" } }), "ascii");
 * ```
 *
 * @param host The environment and the platform.
 * @returns The charset.
 */
export function charset(host: Glyphs): Charset {
  return decide(host)[0] ? "unicode" : "ascii";
}

const LOCALES = ["LC_ALL", "LC_CTYPE", "LANG"];

/** The variable is left out when the root entry's rule decides. */
function decide(host: Glyphs): [isUnicode: boolean, variable?: string] {
  const { env } = host;
  if (env.FORCE_UNICODE) return [isOn(env.FORCE_UNICODE), "FORCE_UNICODE"];

  const reader = findScreenReader(env);
  if (reader) return [false, reader];

  const locale = LOCALES.find((name) => env[name]);
  if (locale && namesOtherCharset(env[locale]!)) return [false, locale];

  // Git Bash, MSYS2 and Cygwin, which `unicode` does not know.
  if (env.TERM_PROGRAM === "mintty") return [true, "TERM_PROGRAM"];
  return [unicode(host)];
}

/** A locale is `language[_territory][.charset][@modifier]`. */
function namesOtherCharset(locale: string): boolean {
  const [language, name] = locale.trim().split("@")[0]!.split(".");
  return name
    ? !/^(utf[-_]?8|65001)$/i.test(name) // 65001 is UTF-8's Windows code page
    : /^(us-ascii|iso-?8859)/i.test(language!); // macOS takes a charset alone
}

/** {@linkcode charset}, with its reason, given the reason for `unicode`. */
export function explainCharset(
  host: Glyphs,
  fallback: string,
): Decision<Charset> {
  const [isUnicode, variable] = decide(host);
  const value = isUnicode ? "unicode" : "ascii";
  if (!variable) return { value, reason: fallback };

  const override = isUnicode ? "" : "; set FORCE_UNICODE=1 for Unicode";
  return {
    value,
    reason: `${variable} ${describe(variable, isUnicode)}${override}.`,
  };
}

function describe(variable: string, isUnicode: boolean): string {
  if (variable === "FORCE_UNICODE") return isUnicode ? "is on" : "is off";
  if (isUnicode) return "shows a terminal that draws Unicode";
  return LOCALES.includes(variable)
    ? "names a charset other than UTF-8"
    : "shows a screen reader";
}
