// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";

it("outputMode goes in order of precedence", () => {
  const piped = { stdout: false };
  assertDecides("outputMode", [
    [terminal({ ACCESSIBLE: "1" }), "json", "json option", { json: true }],
    [
      terminal({ ACCESSIBLE: "1" }, piped),
      "accessible",
      "ACCESSIBLE shows a screen reader; remove that variable",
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
    [
      terminal({ CI: "1" }),
      "plain",
      "CI shows a CI build; remove the variable CI",
    ],
    [terminal({ TERM: "" }), "plain", "TERM is not set;"],
    [terminal({}, {}, "win32"), "rich", "stdout"],
    [{ ...terminal({ TERM: "" }), platform: undefined }, "rich", "stdout"],
    // An unknown audience is no reason to stop drawing.
    [{ ...terminal({ TERM: "" }), canRead: () => false }, "rich", "stdout"],
    [terminal(), "rich", "stdout", { json: null }],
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
