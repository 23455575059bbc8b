// @ts-nocheck: tests need no annotations
// Every way of typing a value, on every switch.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { isAgent } from "../detect/agent.ts";
import * as flags from "../detect/flags.ts";
import { isCI, isPullRequest } from "../detect/provider.ts";
import * as policy from "../policy/mod.ts";
import { terminal } from "./support/policy.ts";

/** As a shell, cmd.exe, a CRLF file and `--env-file` leave a value. */
const spell = (word) => [
  word,
  word.toUpperCase(),
  `${word} `,
  ` ${word}\r`,
  `"${word}"`,
  `'${word}'`,
  ` " ${word} "\r`,
];

const ON = [...["1", "true", "yes", "on"].flatMap(spell), 1, true];
const OFF = [
  ...["0", "false", "no", "off", "never", "none"].flatMap(spell),
  0,
  false,
];
const UNSET = [...spell(""), undefined, null, {}];

const hasColor = (host) => policy.colorLevel(host) > 0;
const piped = (ask) => (host) => ask({ ...host, isTTY: {} });

/** The variable, the question, its answers for on, off and unset, and the rest. */
const SWITCHES = [
  ["FORCE_TTY", policy.canAsk, [true, false, false], { CI: "1" }],
  ["ROUNDEL_NO_INPUT", policy.canAsk, [false, true, true]],
  ["NONINTERACTIVE", policy.canAsk, [false, true, true]],
  ["CI", policy.canAsk, [false, true, true]],
  ["CI", isCI, [true, false, true], { TRAVIS: "1" }],
  ["TRAVIS", isCI, [true, false, false]],
  ["TRAVIS_PULL_REQUEST", isPullRequest, [true, false, false], { TRAVIS: "1" }],
  ["QWEN_CODE", isAgent, [true, false, false]],
  ["CLAUDECODE", isAgent, [true, true, false]],
  ["AI_AGENT", isAgent, [true, true, false]],
  ["NO_COLOR", hasColor, [false, false, true]],
  ["NODE_DISABLE_COLORS", hasColor, [false, false, true]],
  ["FORCE_COLOR", hasColor, [true, false, true]],
  ["FORCE_COLOR", piped(hasColor), [true, false, false]],
  ["CLICOLOR", hasColor, [true, false, true]],
  ["CLICOLOR_FORCE", piped(hasColor), [true, false, false]],
  ["FORCE_UNICODE", policy.charset, ["unicode", "ascii", "unicode"]],
  ["FORCE_UNICODE", policy.charset, ["unicode", "ascii", "ascii"], {
    TERM: "linux",
  }],
  ["ACCESSIBLE", policy.outputMode, ["accessible", "rich", "rich"]],
  ["CLI_ACCESSIBLE", policy.outputMode, ["accessible", "rich", "rich"]],
  ["INK_SCREEN_READER", policy.outputMode, ["accessible", "rich", "rich"]],
  ["REDUCED_MOTION", policy.canAnimate, [false, true, true]],
  ["TTY_INTERACTIVE", policy.canAnimate, [true, false, true]],
  ["FORCE_HYPERLINK", policy.canHyperlink, [true, false, false]],
  ["FORCE_HYPERLINK", policy.canHyperlink, [true, false, true], {
    TERM: "foot",
  }],
  ["NO_BROWSER", policy.canOpenBrowser, [false, true, true], { DISPLAY: ":0" }],
  ["MINIMAL", policy.isMinimal, [true, false, false]],
  ["DEBUG", flags.isDebug, [true, false, false]],
  ["TEST", flags.isTest, [true, false, false]],
];

it("every switch takes every spelling", () => {
  for (const [name, ask, answers, rest] of SWITCHES) {
    [ON, OFF, UNSET].forEach((values, index) => {
      for (const value of values) {
        const host = terminal({ ...rest, [name]: value });
        assertEquals(ask(host), answers[index], JSON.stringify([name, value]));
        policy.explain(host);
      }
    });
  }
});

it("every variable that holds a word takes every spelling", () => {
  for (
    const [name, word, ask, expected] of [
      ["TERM", "dumb", policy.canAnimate, false],
      ["TERM", "xterm-256color", policy.colorLevel, 2],
      ["TERM", "xterm-kitty", policy.colorLevel, 3],
      ["TERM", "linux", policy.charset, "ascii"],
      ["TERM", "vt220", policy.charset, "ascii"],
      ["COLORTERM", "truecolor", policy.colorLevel, 3],
      ["FORCE_COLOR", "2", policy.colorLevel, 2],
      ["LANG", "en_US.utf-8", policy.charset, "unicode"],
      ["LANG", "ru_RU.koi8-r", policy.charset, "ascii"],
      ["CLITHEME", "light", policy.theme, "light"],
      ["COLORFGBG", "15;0", policy.theme, "dark"],
      ["NODE_ENV", "test", flags.isTest, true],
      ["NODE_ENV", "production", flags.isProduction, true],
      ["MODE", "development", flags.isDevelopment, true],
      ["AGENT", "goose", isAgent, true],
      ["FORCE_TTY", "100%", piped(policy.canAsk), false],
    ]
  ) {
    for (const value of spell(word)) {
      assertEquals(
        ask(terminal({ [name]: value })),
        expected,
        `${name}=${value}`,
      );
    }
  }
});
