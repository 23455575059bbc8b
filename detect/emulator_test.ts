// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { EMULATOR_SAMPLES } from "../tests/data/emulators.ts";
import { EMULATOR_TABLE } from "./_emulator_table.ts";
import { detectEmulator } from "./emulator.ts";

const describe = (env) => {
  const { name, version } = detectEmulator({ env }) ?? {};
  return version ? `${name} ${version}` : name;
};

it("detectEmulator names every terminal, with its version", () => {
  for (const [expected, env] of EMULATOR_SAMPLES) {
    assertEquals(describe({ TERM: "xterm-256color", ...env }), expected);
  }
  assertEquals(
    new Set(EMULATOR_SAMPLES.map(([expected]) => expected.split(" ")[0])),
    new Set(EMULATOR_TABLE.map(({ name }) => name)),
  );
});

it("detectEmulator names the innermost terminal", () => {
  const vscode = { TERM_PROGRAM: "vscode", TERM_PROGRAM_VERSION: "1.99.0" };
  for (
    const [expected, env] of [
      ["tmux", { ...vscode, TERM: "xterm-kitty", TMUX: "x" }],
      ["kitty", { ...vscode, TERM: "xterm-kitty" }],
      ["vscode 1.99.0", { ...vscode, KITTY_WINDOW_ID: "7", WT_SESSION: "x" }],
      ["vte 0.76.0", { KITTY_WINDOW_ID: "7", VTE_VERSION: "7600" }],
      ["neovim", { TMUX: "x", NVIM: "x", TERM: "xterm-256color" }],
      ["tmux", { TMUX: "x", NVIM: "x", TERM: "screen-256color" }],
      ["screen", { TMUX: "x", STY: "x", TERM: "screen" }],
      ["tmux", { TMUX: "x", STY: "x", TERM: "tmux-256color" }],
      [undefined, { TERM: "screen-256color" }],
      [undefined, { TERM: "xterm", TERM_PROGRAM: "constructor" }],
    ]
  ) {
    assertEquals(describe(env), expected, JSON.stringify(env));
  }
});

it("each lesser marker names its terminal too", () => {
  for (
    const [expected, ...envs] of [
      ["alacritty", { ALACRITTY_LOG: "x" }],
      ["conemu", { ConEmuANSI: "OFF" }],
      ["contour", { TERMINAL_NAME: "contour" }, { TERM_PROGRAM: "contour" }],
      ["emacs", { TERM: "eat-256color" }],
      ["ghostty", { GHOSTTY_RESOURCES_DIR: "x" }, { TERM: "ghostty" }],
      ["herdr", { HERDR_ENV: "1", TERM_PROGRAM: "ghostty" }],
      ["iterm2", { ITERM_SESSION_ID: "w0" }],
      ["kitty", { KITTY_PID: "7" }, { KITTY_WINDOW_ID: "1" }, {
        TERM: "xterm-kitty",
        NCURSES_NO_UTF8_ACS: "1",
      }],
      ["konsole", { KONSOLE_DBUS_SESSION: "/Sessions/1" }],
      ["mintty", { TERM: "mintty-direct" }],
      ["rio", { TERM: "rio" }],
      ["st", { TERM: "stterm-256color" }, { TERM: "st" }],
      ["wezterm", { WEZTERM_PANE: "0" }, { TERM: "wezterm" }],
      ["windows-terminal", { WT_PROFILE_ID: "x" }],
      ["zed", { ZED_TERM: "true" }],
      [undefined, { TERM: "riot" }, { TERM: "stv52" }, { TERM: "xterm-color" }],
    ]
  ) {
    for (const env of envs) {
      assertEquals(describe(env), expected, JSON.stringify(env));
    }
  }
});

it("a version is cut short, and is no other text", () => {
  const version = (TERM_PROGRAM_VERSION) =>
    detectEmulator({ env: { TERM_PROGRAM: "Hyper", TERM_PROGRAM_VERSION } })
      .version;
  assertEquals(
    ["3.1\x1b[2J", "9".repeat(99), "my secret 7"].map(version),
    ["3.1", "9".repeat(64), undefined],
  );
});
