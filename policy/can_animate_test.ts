// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";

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
      "REDUCED_MOTION is on; remove that variable",
    ],
    [
      terminal({ TTY_INTERACTIVE: "0" }),
      false,
      "TTY_INTERACTIVE is off; remove that variable",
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

it("canAnimate gives the first of several causes", () => {
  const env = { REDUCED_MOTION: "1", TTY_INTERACTIVE: "0" };
  assertDecides("canAnimate", [
    [terminal(env, { stdout: false }), false, "stdout is not a terminal"],
    [terminal(env), false, "REDUCED_MOTION"],
  ]);
});
