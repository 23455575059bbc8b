import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";
import { isMinimal } from "./output.ts";

it("outputMode goes in order of precedence", () => {
  const piped = { stdout: false };
  assertDecides("outputMode", [
    [terminal({ ACCESSIBLE: "1" }), "json", "json option", { json: true }],
    [
      terminal({ ACCESSIBLE: "1" }, piped),
      "accessible",
      "ACCESSIBLE shows a screen reader; unset it",
    ],
    [terminal({ CLI_ACCESSIBLE: "yes" }), "accessible", "CLI_ACCESSIBLE"],
    [
      terminal({ INK_SCREEN_READER: "true" }),
      "accessible",
      "INK_SCREEN_READER",
    ],
    [
      terminal({ FORCE_TTY: "1", TERM: "dumb" }, piped),
      "plain",
      "stdout is not a terminal;",
    ],
    [terminal({}, { stderr: false }), "plain", "stderr is not a terminal;", {
      stream: "stderr",
    }],
    [terminal({ FORCE_TTY: "1", TERM: "dumb" }), "plain", "TERM is dumb;"],
    [terminal({ QWEN_CODE: "1" }), "plain", "QWEN_CODE"],
    [terminal({ CI: "1" }), "plain", "CI shows a CI build; set FORCE_TTY=1"],
    [terminal({ CI: "false", TRAVIS: "1" }), "plain", "TRAVIS"],
    [
      terminal({ FORCE_TTY: "1", CI: "1", QWEN_CODE: "1" }),
      "rich",
      "stdout is a terminal",
    ],
    [
      terminal({ ACCESSIBLE: "0", NONINTERACTIVE: "1" }, { stdin: false }),
      "rich",
      "stdout",
    ],
    [terminal({}, piped), "rich", "stderr is a terminal", { stream: "stderr" }],
  ]);
});

it("canAnimate needs the rich mode, and no objection", () => {
  assertDecides("canAnimate", [
    [terminal(), false, "json option", { json: true }],
    [terminal({ ACCESSIBLE: "1" }), false, "ACCESSIBLE"],
    [
      terminal({ FORCE_COLOR: "3", TTY_INTERACTIVE: "1" }, { stdout: false }),
      false,
      "stdout is not a terminal",
    ],
    [
      terminal({ REDUCED_MOTION: "1" }),
      false,
      "REDUCED_MOTION is on; unset it",
    ],
    [
      terminal({ TTY_INTERACTIVE: "0" }),
      false,
      "TTY_INTERACTIVE is off; unset it",
    ],
    [
      terminal({ REDUCED_MOTION: "false", TTY_INTERACTIVE: "", NO_COLOR: "1" }),
      true,
      "stdout is a terminal",
    ],
    [terminal({}, { stdout: false }), true, "stderr is a terminal", {
      stream: "stderr",
    }],
  ]);
});

it("isMinimal is yes when asked for, in CI, in a test run and off a terminal", () => {
  for (
    const [host, expected] of [
      [
        terminal({ MINIMAL: "0", CI: "false" }, {
          stdin: false,
          stderr: false,
        }),
        false,
      ],
      [terminal({ MINIMAL: "1" }), true],
      [terminal({ TF_BUILD: "True" }), true],
      [terminal({ NODE_ENV: "test" }), true],
      [terminal({}, { stdout: undefined }), true],
    ]
  ) {
    assertEquals(isMinimal(host), expected, JSON.stringify(host));
  }
});

it("canAnimate gives the first of several causes", () => {
  const env = { REDUCED_MOTION: "1", TTY_INTERACTIVE: "0" };
  assertDecides("canAnimate", [
    [terminal(env, { stdout: false }), false, "stdout is not a terminal"],
    [terminal(env), false, "REDUCED_MOTION"],
  ]);
});
