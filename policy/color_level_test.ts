// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";
import { colorLevel } from "./color_level.ts";

const piped = (env) => terminal(env, { stdout: false });

it("colorLevel obeys a refusal first", () => {
  assertDecides("colorLevel", [
    [terminal({ FORCE_COLOR: "3" }), 0, "json option is on; remove it", {
      json: true,
    }],
    [
      terminal({ NO_COLOR: "0", FORCE_COLOR: "3" }),
      0,
      "NO_COLOR is set; remove that variable",
    ],
    [
      terminal({ FORCE_COLOR: "False", CLICOLOR_FORCE: "1" }),
      0,
      "FORCE_COLOR is off; remove that variable",
    ],
    [terminal({ FORCE_COLOR: "00" }), 0, "FORCE_COLOR is off"],
    [terminal({ NO_COLOR: "", FORCE_COLOR: "" }), 1, "TERM"],
  ]);
});

it("colorLevel takes a whole FORCE_COLOR as the level", () => {
  assertDecides("colorLevel", [
    [
      terminal({ FORCE_COLOR: "1", COLORTERM: "truecolor" }),
      1,
      "FORCE_COLOR is on, which gives 16 colours",
    ],
    [
      piped({ FORCE_COLOR: "2 ", TERM: "dumb", CLICOLOR: "0" }),
      2,
      "256 colours",
    ],
    [piped({ FORCE_COLOR: "3" }), 3, "24-bit colour"],
    [piped({ FORCE_COLOR: "256" }), 3, "FORCE_COLOR"],
  ]);
});

it("colorLevel, when merely forced, gives the terminal's level and at least 1", () => {
  assertDecides("colorLevel", [
    [
      piped({ FORCE_COLOR: "true", TERM: "xterm-256color" }),
      2,
      "FORCE_COLOR is on",
    ],
    [
      piped({ FORCE_COLOR: "true", TERM: "dumb", COLORTERM: "24bit" }),
      1,
      "FORCE_COLOR",
    ],
    [piped({ FORCE_COLOR: "2.5" }), 1, "FORCE_COLOR"],
    [piped({ FORCE_COLOR: "-2" }), 1, "FORCE_COLOR"],

    [
      piped({ CLICOLOR_FORCE: "1", CLICOLOR: "0", COLORTERM: "24bit" }),
      3,
      "CLICOLOR_FORCE is on",
    ],
  ]);
});

it("colorLevel is 0 for CLICOLOR off, and off a terminal", () => {
  assertDecides("colorLevel", [
    [piped({ CLICOLOR: "0" }), 0, "CLICOLOR is off; remove that variable"],
    [
      piped({
        CLICOLOR: "1",
        CLICOLOR_FORCE: "0",
        FORCE_TTY: "1",
        GITHUB_ACTIONS: "1",
      }),
      0,
      "stdout is not a terminal; set the variable FORCE_COLOR to 1",
    ],
    [terminal({}, { stderr: false }), 0, "stderr is not a terminal", {
      stream: "stderr",
    }],
    [piped({}), 1, "TERM", { stream: "stderr" }],
  ]);
});

it("colorLevel reads the terminal's level from TERM and COLORTERM alone", () => {
  assertDecides("colorLevel", [
    [
      terminal({ TERM: "dumb", COLORTERM: "truecolor" }),
      0,
      "TERM is dumb; set TERM",
    ],
    [
      terminal({ TERM: "xterm-256color", COLORTERM: "truecolor" }),
      3,
      "to COLORTERM, the terminal has 24-bit",
    ],
    [
      terminal({ COLORTERM: "24bit" }),
      3,
      "to COLORTERM, the terminal has 24-bit",
    ],
    [terminal({ TERM: "xterm-direct" }), 3, "According to TERM"],
    [
      terminal({ TERM: "xterm-256color", COLORTERM: "yes" }),
      2,
      "According to TERM",
    ],
    [terminal({ TERM: "screen-256color-bce" }), 2, "TERM"],
    [terminal({ TERM: "nsterm-256" }), 2, "TERM"],
    [terminal({ TERM: "hp2564" }), 1, "TERM"],
    [terminal({ TERM: "x-direction" }), 1, "TERM"],
    [terminal({ TERM_PROGRAM: "iTerm.app", CI: "1" }), 1, "TERM"],
    ...[
      "xterm-kitty",
      "xterm-ghostty",
      "alacritty",
      "wezterm",
      "foot",
      "foot-extra",
      "contour",
      "xterm-rio",
      "eat-truecolor",
      "xterm-direct256",
      "xterm-direct16",
      "xterm-direct2",
      "xterm-24bit",
      "xterm-24bits",
    ].map((TERM) => [terminal({ TERM }), 3, "According to TERM"]),
    [terminal({ TERM: "football" }), 1, "TERM"],
    [
      terminal({ TERM: "screen", STY: "1.x", COLORTERM: "24bit" }),
      1,
      "According to TERM",
    ],
    [terminal({ TERM: "", COLORTERM: "24bit" }), 0, "TERM is not set;"],
    [terminal({}, {}, "win32"), 3, "a Windows console"],
    [terminal({ TERM: "xterm" }, {}, "win32"), 3, "Git Bash"],
    [terminal({ TERM: "xterm-256color" }, {}, "win32"), 3, "Git Bash"],
    [
      terminal({ TERM: "xterm", SSH_TTY: "x" }, {}, "win32"),
      1,
      "According to TERM",
    ],
    [terminal({ TERM: "cygwin" }, {}, "win32"), 1, "has 16 colours"],
    [terminal({ TERM: "putty-256" }), 2, "has 256 colours"],
    [{ env: {}, isTTY: { stdout: true } }, 1, "TERM is not set,"],
    [
      { ...terminal({ TERM: "" }), canRead: () => false },
      1,
      "TERM cannot be read",
    ],
  ]);
});

it("colorLevel gives the first of several causes", () => {
  const env = { NO_COLOR: "1", FORCE_COLOR: "0" };
  assertDecides("colorLevel", [
    [terminal(env), 0, "json option", { json: true }],
    [terminal(env), 0, "NO_COLOR"],
    [terminal({ TERM: "xterm-direct", COLORTERM: "24bit" }), 3, "COLORTERM"],
  ]);
});

it("a monochrome terminal has no colour, whatever COLORTERM it inherited", () => {
  const levelOf = (TERM) =>
    colorLevel({
      env: { TERM, COLORTERM: "truecolor" },
      isTTY: { stdout: true },
    });
  assertEquals(["linux-m", "xterm-mono", "mlterm", "xterm-main"].map(levelOf), [
    0,
    0,
    3,
    3,
  ]);
});
