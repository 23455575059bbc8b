// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";

it("canPage goes in order of precedence", () => {
  const choosing = (choices) => ({ ...terminal(), choices });
  assertDecides("canPage", [
    [choosing({ pager: false }), false, "--no-pager"],
    ...["", " ", "off", "cat", "/bin/cat -v"].map((
      PAGER,
    ) => [terminal({ PAGER }), false, "PAGER is"]),
    [terminal({ PAGER: "catpager" }), true, "a person"],
    [choosing({ json: true }), false, "--json"],
    [terminal({}, { stdout: false }), false, "stdout is not"],
    [terminal({ ACCESSIBLE: "1" }), false, "ACCESSIBLE"],
    [terminal({ GEMINI_CLI: "1" }), false, "GEMINI_CLI"],
    [
      terminal({ OR_APP_NAME: "Aider" }, { stdin: false }),
      false,
      "OR_APP_NAME",
    ],
    [choosing({ input: false }), false, "--no-input"],
    [terminal({ NONINTERACTIVE: "1" }), false, "NONINTERACTIVE"],
    [
      { ...terminal({}, { stdin: false }), probed: { foreground: false } },
      false,
      "background",
    ],
    [terminal({}, { stdin: false, stderr: false }), true, "a person"],
  ]);
});
