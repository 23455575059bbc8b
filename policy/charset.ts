import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import { isOff, isOn } from "../internal/_words.ts";
import type { Glyphs } from "../terminal.ts";
import { decideUnicode, UNICODE_WORDING } from "./_root.ts";
import { findScreenReader } from "./_screen_reader.ts";

/** Which symbols to draw with. */
export type Charset = "unicode" | "ascii";

/**
 * Which symbols to draw with. docs/rules.md has the order of precedence.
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
  return decideCharset(host).value;
}

export function decideCharset(host: Glyphs) {
  const { env } = host;
  if (isOn(env.FORCE_UNICODE)) return ruling("unicode", "forced");
  if (isOff(env.FORCE_UNICODE)) return ruling("ascii", "refused");

  const reader = findScreenReader(env);
  if (reader) return ruling("ascii", "reader", reader);

  const locale = ["LC_ALL", "LC_CTYPE", "LANG"].find((name) => env[name]);
  if (locale && namesOtherCharset(env[locale]!)) {
    return ruling("ascii", "locale", locale);
  }

  // Git Bash, MSYS2 and Cygwin, which `unicode` does not know.
  if (env.TERM_PROGRAM === "mintty") return ruling("unicode", "mintty");

  const glyphs = decideUnicode(host);
  return ruling(glyphs.value ? "unicode" : "ascii", "terminal", glyphs);
}

/** A locale is `language[_territory][.charset][@modifier]`. */
function namesOtherCharset(locale: string): boolean {
  const [language, name] = locale.trim().split("@")[0]!.split(".");
  return name
    ? !/^(utf[-_]?8|65001)$/i.test(name) // 65001 is UTF-8's Windows code page
    : /^(us-ascii|iso-?8859)/i.test(language!); // macOS takes a charset alone
}

export const CHARSET_WORDING: Wording<typeof decideCharset> = {
  forced: () => "FORCE_UNICODE is on.",
  refused: () => "FORCE_UNICODE is off; set FORCE_UNICODE=1 for Unicode.",
  reader: ({ subject }) =>
    `${subject} shows a screen reader; set FORCE_UNICODE=1 for Unicode.`,
  locale: ({ subject }) =>
    `${subject} names a charset other than UTF-8; set FORCE_UNICODE=1 for Unicode.`,
  mintty: () => "TERM_PROGRAM shows a terminal that draws Unicode.",
  terminal: ({ subject }, host) => reasonFor(subject, UNICODE_WORDING, host),
};
