import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fromBun } from "./from_bun.ts";

const process = {
  env: { FROM: "process" },
  platform: "darwin",
  stderr: { isTTY: true },
};

it("fromBun takes the environment from Bun and the rest from process", () => {
  assertEquals(fromBun({ env: { FROM: "bun" } }, process), {
    env: { FROM: "bun" },
    platform: "darwin",
    isTTY: { stdin: false, stdout: false, stderr: true },
  });
});

it("fromBun falls back on process.env", () => {
  assertEquals(fromBun({}, process).env.FROM, "process");
});
