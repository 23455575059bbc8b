// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { EMULATOR_TABLE } from "./_emulator_table.ts";
import { hasAbility, TRAITS } from "./_emulator_traits.ts";

/**
 * Written apart from the table: a name, then a version just too old for the ability
 * and the first one that has it. A name alone has always had it.
 */
const FIRST_VERSIONS = {
  links: [
    "alacritty 0.10.9 0.11.0",
    "foot 1.6.9 1.7.0",
    "herdr 0.5.5 0.5.6",
    "hyper 3.0.9 3.1.0",
    "iterm2 3.0.15 3.1",
    "kitty 0.18.9 0.19.0",
    "mintty 2.9.6 2.9.7",
    "rio 0.0.25 0.0.26",
    "vscode 1.71.9 1.72.0",
    "vte 0.52.1 0.52.2",
    "warp 0.2026.07.30.08.15 0.2026.07.31.08.15",
    "wezterm 20200619-1 20200620-1",
    "windows-terminal 1.3.9 1.4",
    "zellij 0.20.9 0.21.0",
    ...["codebuddy", "contour", "ghostty", "jetbrains", "orca", "tabby", "zed"],
  ],
};

for (const [ability, lines] of Object.entries(FIRST_VERSIONS)) {
  it(`${ability}: each terminal has it from its first version, and no other has it`, () => {
    const rows = lines.map((line) => line.split(" "));
    for (const [name, older, first = "0.0.1"] of rows) {
      assertEquals(hasAbility({ name, version: first }, ability), true, name);
      if (!older) continue;
      assertEquals(hasAbility({ name, version: older }, ability), false, name);
    }
    assertEquals(
      [...EMULATOR_TABLE.map(({ name }) => name), "constructor", "__proto__"]
        .filter((name) => hasAbility({ name, version: "99999999" }, ability))
        .sort(),
      rows.map(([name]) => name).sort(),
    );
  });
}

it("VTE's links were mended in an older series too", () => {
  assertEquals(
    ["0.50.3", "0.50.4", "0.51.0"].map((version) =>
      hasAbility({ name: "vte", version }, "links")
    ),
    [false, true, false],
  );
});

it("the multiplexers are these four", () => {
  assertEquals(
    Object.keys(TRAITS).filter((name) => TRAITS[name].multiplexer),
    ["herdr", "screen", "tmux", "zellij"],
  );
});
