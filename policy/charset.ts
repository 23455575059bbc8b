import { DEC_CONSOLE } from "../detect/_emulator_traits.ts";
import { expectHost } from "../internal/_guards.ts";
import type { Choices } from "../internal/_host.ts";
import { isPiped, type MarkerSlice } from "../internal/_markers.ts";
import {
  type Reader,
  reasonFor,
  ruling,
  type Wording,
} from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isOff, isOn, isSet, text, word } from "../internal/_words.ts";
import type { Glyphs } from "../terminal.ts";
import { adviseSetting } from "./_advice.ts";
import { traceUnicode, UNICODE_WORDING } from "./_root.ts";
import { findScreenReader } from "./_screen_reader.ts";

/** Which symbols to draw with. */
export type Charset = "unicode" | "ascii";

/**
 * Which symbols to draw with. The first rule that matches wins:
 *
 * 1. `FORCE_UNICODE` decides, if it is set.
 * 2. `--accessible`, or a screen reader's variable such as `ACCESSIBLE`, gives `ascii`.
 * 3. So does a locale that names a charset other than UTF-8.
 * 4. So does a DEC or BSD console, unless the locale names UTF-8.
 * 5. So does a redirected stdout on Windows, unless `TERM` or `MSYSTEM` is set, or the
 *    locale names UTF-8.
 * 6. mintty gives `unicode`.
 * 7. Otherwise the root entry's `unicode` decides.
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
 * @param host The environment, the platform, and whether stdout is a terminal.
 * @returns The charset.
 */
export function charset(
  host: Glyphs & {
    isTTY?: { stdout?: boolean | undefined };
    choices?: Choices | undefined;
  },
): Charset {
  expectHost(host, "env");
  return decideCharset(host).value;
}

export function decideCharset(
  host: Pick<PolicySlice, "env" | "platform" | "choices"> & MarkerSlice,
) {
  const { env } = host;
  if (isOn(env.FORCE_UNICODE)) return ruling("unicode", "on");
  if (isOff(env.FORCE_UNICODE)) return ruling("ascii", "off");

  const reader = findScreenReader(host);
  if (reader) return ruling("ascii", "reader", reader);

  const locale = ["LC_ALL", "LC_CTYPE", "LANG"].find((name) =>
    isSet(env[name])
  );
  const encoding = locale && encodingOf(word(env[locale]));
  if (encoding === "other") return ruling("ascii", "locale", locale);

  const term = word(env.TERM);
  if (encoding !== "utf-8" && DEC_CONSOLE.test(term)) {
    return ruling("ascii", "console");
  }

  // PowerShell decodes what it captures by an old code page.
  const isCaptured = host.platform === "win32" && isPiped(host, "stdout") &&
    !term && !isSet(env.MSYSTEM) && encoding !== "utf-8";
  if (isCaptured) return ruling("ascii", "captured");

  // Git Bash, MSYS2 and Cygwin, which `unicode` does not know.
  if (word(env.TERM_PROGRAM) === "mintty") return ruling("unicode", "shown");

  const glyphs = traceUnicode(
    host.platform,
    (name) => name === "TERM" ? term : text(env[name]),
  );
  return ruling(glyphs.value ? "unicode" : "ascii", "terminal", glyphs);
}

/** A locale is `language[_territory][.charset][@modifier]`. */
function encodingOf(locale: string): "utf-8" | "other" | undefined {
  const [language = "", charset] = locale.split("@")[0]!.split(".");
  // macOS takes a charset alone. 65001 is UTF-8's code page on Windows.
  if (["utf-8", "utf8", "utf_8", "65001"].includes(charset || language)) {
    return "utf-8";
  }
  if (charset || /^(us-ascii|iso-?8859)/.test(language)) return "other";
}

function override(host: Reader): string {
  return `; ${adviseSetting(host, "FORCE_UNICODE")} for Unicode.`;
}

export const CHARSET_WORDING: Wording<typeof decideCharset> = {
  on: () => "FORCE_UNICODE is on.",
  off: (_, host) => `FORCE_UNICODE is off${override(host)}`,
  reader: ({ subject }, host) =>
    `${subject} shows a screen reader${override(host)}`,
  locale: ({ subject }, host) =>
    `${subject} names a charset other than UTF-8${override(host)}`,
  console: (_, host) => `TERM is a DEC or BSD console${override(host)}`,
  captured: (_, host) =>
    `stdout is redirected on Windows, where PowerShell garbles Unicode${
      override(host)
    }`,
  shown: () => "TERM_PROGRAM shows a terminal that draws Unicode.",
  terminal: ({ subject }, host) => {
    const reason = reasonFor(subject, UNICODE_WORDING, host);
    return subject.value ? reason : reason.slice(0, -1) + override(host);
  },
};
