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
  progress: [
    "contour 0.6.3 0.7.0",
    "ghostty 1.1.3 1.2.0",
    "iterm2 3.6.5 3.6.6",
    "kitty 0.38.1 0.39.0",
    "konsole 25.12.3 26.04.0",
    "mintty 3.4.1 3.4.2",
    "rio 0.2.37 0.3.0",
    "wezterm 20250209-1 20250210-1",
    "windows-terminal 1.5 1.6",
    "conemu",
  ],
  clipboard: [
    "alacritty 0.1.0 0.1.1",
    "foot 1.4.4 1.5.0",
    "kitty 0.9.1 0.10.0",
    "konsole 24.08.3 24.12.0",
    "rio 0.0.8 0.0.9",
    "tabby 1.0.157 1.0.158",
    "wezterm 20210203-1 20210314-1",
    "windows-terminal 1.1 1.2",
    "zellij 0.31.1 0.31.2",
    ...["contour", "ghostty", "termux"],
  ],
  osc99: ["contour 0.6.2 0.6.3", "foot 1.17.2 1.18.0", "kitty 0.18.3 0.19.0"],
  osc777: [
    "foot 1.5.4 1.6.0",
    "kitty 0.23.1 0.24.0",
    "konsole 22.12.3 23.04.0",
    "rio 0.2.37 0.3.0",
    "wezterm 20210203-1 20210314-1",
    "ghostty",
  ],
  osc9: [
    "foot 1.7.2 1.8.0",
    "kitty 0.18.3 0.19.0",
    "rio 0.2.37 0.3.0",
    "wezterm 20210203-1 20210314-1",
    ...["ghostty", "iterm2", "warp"],
  ],
  kitty: [
    "contour 0.6.3 0.7.0",
    "iterm2 3.5.14 3.6.0",
    "kitty 0.3.0 0.4.0",
    "konsole 21.12.3 22.04.0",
    "rio 0.2.37 0.3.0",
    "warp 0.2025.03.19.08 0.2025.03.26.08",
    "wezterm 20211205-1 20220101-1",
    "ghostty",
  ],
  iterm2: [
    "iterm2 2.1 2.9",
    "konsole 21.12.3 22.04.0",
    "mintty 3.0.7 3.1.0",
    "rio 0.1.12 0.1.13",
    "tabby 1.0.227 1.0.228",
    "wezterm 20190623-1 20191124-1",
    "warp",
  ],
  sixel: [
    "contour 0.2.0 0.2.1",
    "foot 1.1.0 1.2.0",
    "iterm2 3.6.4 3.6.5",
    "konsole 21.12.3 22.04.0",
    "mintty 2.5.0 2.6.0",
    "rio 0.2.27 0.2.28",
    "tabby 1.0.177 1.0.178",
    "wezterm 20200608-1 20200620-1",
    "windows-terminal 1.21 1.22",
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
