import type { KnownEmulator } from "../detect/_emulator_table.ts";
import type { Emulator } from "../detect/emulator.ts";

/**
 * The first version of each terminal that draws OSC 8 links with its default
 * settings, or 0 for all. Konsole has them turned off, and tmux passes them on
 * only if it is told that the outer terminal draws them.
 */
export function linksSince(): { [name in KnownEmulator]?: string } {
  return {
    alacritty: "0.11",
    codebuddy: "0",
    contour: "0",
    foot: "1.7",
    ghostty: "0",
    herdr: "0.5.6",
    hyper: "3.1",
    iterm2: "3.1",
    jetbrains: "0",
    kitty: "0.19",
    mintty: "2.9.7",
    orca: "0",
    rio: "0.0.9",
    tabby: "0",
    vscode: "1.72",
    vte: "0.52.2",
    warp: "0.2026.07.16",
    wezterm: "20200620",
    "windows-terminal": "1.4",
    zed: "0",
    zellij: "0.21",
  };
}

/** With no version, a terminal is taken to be a current one. */
export function drawsLinks({ name, version }: Emulator): boolean {
  const since: unknown = linksSince()[name as KnownEmulator];
  // A probed name is the terminal's own word, and may be `constructor`.
  if (typeof since !== "string") return false;
  if (!version || isAtLeast(version, since)) return true;
  // VTE's first links crashed it. The fix went into 0.50.4 too.
  return name === "vte" && isAtLeast(version, "0.50.4") &&
    !isAtLeast(version, "0.51");
}

function isAtLeast(version: string, floor: string): boolean {
  const parts = version.match(/\d+/g) ?? [];
  const differences = floor.split(".").map((part, index) =>
    +(parts[index] ?? 0) - +part
  );
  return (differences.find(Boolean) ?? 0) >= 0;
}
