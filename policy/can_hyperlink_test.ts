// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { EMULATOR_SAMPLES } from "../tests/data/emulators.ts";
import { assertDecides, terminal } from "../tests/support/policy.ts";

it("canHyperlink goes in order of precedence", () => {
  const TERM = "xterm-kitty";
  assertDecides("canHyperlink", [
    [terminal({ FORCE_HYPERLINK: "1" }), false, "json option", { json: true }],
    [
      terminal({ FORCE_HYPERLINK: "1", CI: "1" }, { stdout: false }),
      true,
      "is on",
    ],
    [terminal({ FORCE_HYPERLINK: "false", TERM }), false, "is off"],
    [terminal({ TERM, ACCESSIBLE: "1" }), false, "ACCESSIBLE"],
    [terminal({ TERM, QWEN_CODE: "1" }), false, "QWEN_CODE"],
    [terminal({ TERM }, { stderr: false }), false, "stderr", {
      stream: "stderr",
    }],
    [terminal({ TERM, NO_COLOR: "1" }), true, "(kitty)"],
    [terminal(), false, "draws links; set the variable FORCE_HYPERLINK to 1"],
  ]);
});

it("canHyperlink goes by the terminal and its version", () => {
  assertDecides(
    "canHyperlink",
    EMULATOR_SAMPLES.map((
      [name, env, draws],
    ) => [
      terminal(env),
      draws,
      draws ? `(${name.split(" ")[0]})` : "no terminal",
    ]),
  );
});
