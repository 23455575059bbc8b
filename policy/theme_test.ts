// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";

it("theme takes CLITHEME, the probe, then COLORFGBG, and never guesses", () => {
  const colors = (values, theme) =>
    values.map((COLORFGBG) => [terminal({ COLORFGBG }), theme, "COLORFGBG"]);
  assertDecides("theme", [
    [
      terminal({ CLITHEME: "Dark:dimmed", COLORFGBG: "0;15" }),
      "dark",
      "CLITHEME",
    ],
    [terminal({ CLITHEME: "auto", COLORFGBG: "0;15" }), "light", "COLORFGBG"],
    [
      { ...terminal({ CLITHEME: "light" }), probed: { theme: "dark" } },
      "light",
      "CLITHEME",
    ],
    [
      { ...terminal({ COLORFGBG: "0;15" }), probed: { theme: "dark" } },
      "dark",
      "The probe",
    ],
    [
      terminal({ COLORFGBG: "15;0", TERM: "xterm-color", PAGER: "cat" }),
      undefined,
      "Jupyter",
    ],
    ...colors(["15;0", "7;6", "7;default;8"], "dark"),
    ...colors(["0;7", "0;9", "0;default;15"], "light"),
    ...colors(["", "15", "0;default", "0;16", "0;231"], undefined),
  ]);
});
