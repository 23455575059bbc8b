import type { Marker } from "../internal/_markers.ts";
import { isNotOn, isOn, isSet, word } from "../internal/_words.ts";

/** A terminal, and how it shows. _emulator_traits.ts has what it can do. */
export interface EmulatorRow {
  name: string;
  /** Markers of one that runs inside another terminal. */
  nested?: readonly Marker[];
  /** A `TERM` that no other terminal uses. */
  term?: RegExp;
  /** Its `TERM_PROGRAM`. `TERM_PROGRAM_VERSION` is then its version. */
  program?: string;
  /** Other markers. These leak into a terminal that is started from this one. */
  markers?: readonly Marker[];
  /** The variable that holds its version. */
  version?: string;
}

/** An editor that started tmux or screen leaves its marker in there. */
export function isNotMultiplexer(term: string | undefined): boolean {
  return !/^(tmux|screen)/.test(word(term));
}

/**
 * Within each kind of marker the first row wins, so a terminal goes ahead of those
 * that remove its marker when they start.
 */
export const EMULATOR_TABLE = [
  // ipykernel sets both for a cell's commands, and keeps its launcher's markers.
  { name: "jupyter", nested: [{ TERM: "xterm-color", PAGER: "cat" }] },
  { name: "neovim", nested: [{ NVIM: isSet, TERM: isNotMultiplexer }] },
  { name: "vim", nested: [{ VIM_TERMINAL: isSet, TERM: isNotMultiplexer }] },
  {
    name: "emacs",
    nested: [{ INSIDE_EMACS: isSet, TERM: isNotMultiplexer }],
    term: /^eat-/,
    version: "INSIDE_EMACS",
  },
  // Its value is 0.
  {
    name: "zellij",
    nested: [{ ZELLIJ: isSet, TERM: isNotMultiplexer }],
    markers: [{ ZELLIJ: isSet }],
  },
  // It passes the outer terminal's TERM_PROGRAM through.
  {
    name: "herdr",
    nested: [{ HERDR_ENV: isOn, TERM: isNotMultiplexer }],
    program: "herdr",
  },
  // Either of screen and tmux may be inside the other.
  {
    name: "screen",
    nested: [{ STY: isSet, TERM: /^screen/ }, { STY: isSet, TMUX: isNotOn }],
  },
  { name: "tmux", nested: ["TMUX"], term: /^tmux/, program: "tmux" },
  // People set this variable too, but mosh has only these two values of TERM.
  {
    name: "mosh",
    nested: [{ NCURSES_NO_UTF8_ACS: "1", TERM: /^xterm(-256color)?$/ }],
  },

  { name: "jetbrains", markers: [{ TERMINAL_EMULATOR: "JetBrains-JediTerm" }] },
  { name: "vte", markers: ["VTE_VERSION"], version: "VTE_VERSION" },
  {
    name: "konsole",
    markers: ["KONSOLE_VERSION", "KONSOLE_DBUS_SESSION"],
    version: "KONSOLE_VERSION",
  },
  {
    name: "alacritty",
    term: /^alacritty/,
    markers: ["ALACRITTY_WINDOW_ID", "ALACRITTY_LOG"],
  },
  {
    name: "kitty",
    term: /^xterm-kitty/,
    markers: ["KITTY_WINDOW_ID", "KITTY_PID"],
  },
  {
    name: "ghostty",
    term: /^(xterm-)?ghostty/,
    program: "ghostty",
    markers: ["GHOSTTY_RESOURCES_DIR"],
  },
  {
    name: "wezterm",
    term: /^wezterm/,
    program: "WezTerm",
    markers: [{ WEZTERM_PANE: isSet }],
  },
  {
    name: "contour",
    term: /^contour/,
    program: "contour",
    markers: [{ TERMINAL_NAME: "contour" }],
    version: "TERMINAL_VERSION_TRIPLE",
  },
  {
    name: "iterm2",
    program: "iTerm.app",
    markers: [{ LC_TERMINAL: "iTerm2" }, "ITERM_SESSION_ID"],
    version: "LC_TERMINAL_VERSION",
  },
  { name: "zed", program: "zed", markers: ["ZED_TERM"] },
  { name: "termux", markers: ["TERMUX_VERSION"], version: "TERMUX_VERSION" },
  {
    name: "conemu",
    markers: ["ConEmuPID", { ConEmuANSI: isSet }],
    version: "ConEmuBuild",
  },
  { name: "xterm", markers: ["XTERM_VERSION"], version: "XTERM_VERSION" },
  { name: "windows-terminal", markers: ["WT_SESSION", "WT_PROFILE_ID"] },

  { name: "apple-terminal", program: "Apple_Terminal" },
  { name: "codebuddy", program: "codebuddy" },
  { name: "foot", term: /^foot\b/ },
  { name: "hyper", program: "Hyper" },
  { name: "linux-console", term: /^linux/ },
  { name: "mintty", term: /^mintty/, program: "mintty" },
  { name: "orca", program: "Orca" },
  { name: "rio", term: /^(xterm-)?rio$/, program: "rio" },
  { name: "rxvt", term: /^rxvt/ },
  { name: "st", term: /^st(term)?\b/ },
  { name: "tabby", program: "Tabby" },
  { name: "vscode", program: "vscode" },
  { name: "warp", program: "WarpTerminal" },
] as const satisfies readonly EmulatorRow[];

/**
 * The names in the table.
 *
 * @internal
 */
export type KnownEmulator = typeof EMULATOR_TABLE[number]["name"];
