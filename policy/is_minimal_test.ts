// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { terminal } from "../tests/support/policy.ts";
import { isMinimal } from "./is_minimal.ts";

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
