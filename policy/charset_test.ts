// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";

const windows = (env) => terminal(env, {}, "win32");

it("charset goes in order of precedence", () => {
  assertDecides("charset", [
    [
      windows({ FORCE_UNICODE: "1", ACCESSIBLE: "1", LANG: "C.EUC-JP" }),
      "unicode",
      "FORCE_UNICODE is on.",
    ],
    [
      terminal({ FORCE_UNICODE: "0" }),
      "ascii",
      "FORCE_UNICODE is off; set the variable FORCE_UNICODE to 1",
    ],
    [
      terminal({ FORCE_UNICODE: "", CLI_ACCESSIBLE: "1", LANG: "C.GBK" }),
      "ascii",
      "CLI_ACCESSIBLE shows a screen reader;",
    ],
    [
      windows({ LANG: "zh_CN.GBK", TERM_PROGRAM: "mintty" }),
      "ascii",
      "LANG names a charset other than UTF-8;",
    ],
    [
      windows({ TERM_PROGRAM: "mintty" }),
      "unicode",
      "TERM_PROGRAM shows a terminal",
    ],
    [windows({ WT_SESSION: "1" }), "unicode", "WT_SESSION"],
    [
      windows({ LANG: "en_US.UTF-8" }),
      "ascii",
      "set the variable FORCE_UNICODE to 1",
    ],
    [terminal({ TERM: "linux" }), "ascii", "TERM is the Linux console;"],
  ]);
});

it("charset is ASCII on a DEC or BSD console, unless the locale names UTF-8", () => {
  assertDecides(
    "charset",
    ["vt52", "vt100", "vt220", "wsvt25", "cons25", "pccon", "sun-color"]
      .flatMap((TERM) => [
        [
          terminal({ TERM, LANG: "C" }),
          "ascii",
          "TERM is a DEC or BSD console",
        ],
        [terminal({ TERM, LANG: "C.UTF-8" }), "unicode", "TERM"],
      ]),
  );
  assertDecides("charset", [[
    terminal({ TERM: "vte-256color" }),
    "unicode",
    "TERM",
  ]]);
});

it("charset reads only the locale in force", () => {
  const [latin, utf8] = ["de_DE.ISO-8859-1", "de_DE.UTF-8"];
  assertDecides("charset", [
    [terminal({ LC_ALL: latin, LC_CTYPE: utf8 }), "ascii", "LC_ALL"],
    [
      terminal({ LC_ALL: "", LC_CTYPE: latin, LANG: utf8 }),
      "ascii",
      "LC_CTYPE",
    ],
    [terminal({ LC_ALL: "C", LANG: latin }), "unicode", "TERM"],
    [terminal({ LC_CTYPE: utf8, LANG: latin }), "unicode", "TERM"],
  ]);
});

it("charset knows UTF-8 in any spelling, and a locale that names no charset", () => {
  const locales = [
    "C.utf8",
    "en_US.UTF_8",
    "sr_RS.UTF-8@latin",
    "en_US.UTF-8 ",
    "English_United States.65001",
    "UTF-8",
    "C",
    "POSIX",
    "is_IS",
    "de_DE@euro",
    "en_US.",
  ];
  assertDecides(
    "charset",
    locales.map((LANG) => [terminal({ LANG }), "unicode", "TERM"]),
  );
});

it("charset knows any other charset", () => {
  const locales = [
    "de_DE.iso885915@euro",
    "en_US.UTF-16",
    "en_US.utf88",
    "C.ANSI_X3.4-1968",
    "English_United States.1252",
    "US-ASCII",
    "ISO8859-1",
  ];
  assertDecides(
    "charset",
    locales.map((LANG) => [terminal({ LANG }), "ascii", "LANG"]),
  );
});
