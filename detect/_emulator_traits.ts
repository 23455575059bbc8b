// All that is known of each terminal, beyond how it shows. scripts/_evidence.ts has
// the sources.
import type { Marker } from "../internal/_markers.ts";
import { isNotOn, isSet } from "../internal/_words.ts";
import type { KnownEmulator } from "./_emulator_table.ts";

/**
 * Something that a terminal does with its default settings: OSC 8, OSC 9;4 and OSC 52,
 * three protocols for notifications, and three for images.
 */
export type Ability =
  | ("links" | "progress" | "clipboard")
  | ("osc99" | "osc777" | "osc9")
  | ("kitty" | "iterm2" | "sixel");

/** What the probe may ask: DA1, the two colours, and XTVERSION. */
export type Query = "attributes" | "colors" | "name";

/** Under each ability, the first version that has it. */
export type Traits = { [ability in Ability]?: string } & {
  /** Abilities that need a version to go by, since an older one would misread the sequence. */
  needsVersion?: readonly Ability[];
  /** It answers by itself, whether or not anybody is attached. */
  multiplexer?: true;
  /** The queries that are safe to send wherever one of these signs shows. */
  quirks?: readonly { signs: readonly Marker[]; safe: readonly Query[] }[];
};

/** Every version has it. */
export const ALWAYS = "0";

/** The `TERM` of DEC's terminals, and of the consoles of the BSDs and illumos. */
export const DEC_CONSOLE = /^((ws|pc)?vt\d\d|cons\d\d|pccon|sun\b)/;

/** These have quirks, and nothing that names them for sure. */
type Unnamed = "dec-console" | "eterm" | "midnight-commander";

export const TRAITS: Readonly<Record<string, Traits>> = {
  alacritty: { links: "0.11", clipboard: "0.1.1" },
  codebuddy: { links: ALWAYS },
  conemu: { progress: ALWAYS },
  contour: {
    links: ALWAYS,
    progress: "0.7",
    clipboard: ALWAYS,
    osc99: "0.6.3",
    kitty: "0.7",
    sixel: "0.2.1",
  },
  // A console has no colours to tell, and an old one prints that query.
  "dec-console": {
    quirks: [{ signs: [{ TERM: DEC_CONSOLE }], safe: ["attributes"] }],
  },
  // Only vterm and eat answer. Its other buffers print the queries.
  emacs: {
    quirks: [{ signs: [{ INSIDE_EMACS: /,(comint|eshell|term:)/ }], safe: [] }],
  },
  // It does not answer, and would pass for an empty chair.
  eterm: { quirks: [{ signs: [{ TERM: /^eterm/ }], safe: [] }] },
  foot: {
    links: "1.7",
    clipboard: "1.5",
    osc99: "1.18",
    osc777: "1.6",
    osc9: "1.8",
    sixel: "1.2",
  },
  ghostty: {
    links: ALWAYS,
    progress: "1.2",
    clipboard: ALWAYS,
    osc777: ALWAYS,
    osc9: ALWAYS,
    kitty: ALWAYS,
  },
  herdr: { multiplexer: true, links: "0.5.6" },
  hyper: { links: "3.1" },
  iterm2: {
    links: "3.1",
    progress: "3.6.6",
    osc9: ALWAYS,
    kitty: "3.6",
    iterm2: "2.9",
    sixel: "3.6.5",
    needsVersion: ["progress"],
  },
  jetbrains: {
    links: ALWAYS,
    // It takes XTVERSION for an order to change the cursor.
    quirks: [{
      signs: [{ TERMINAL_EMULATOR: "JetBrains-JediTerm" }],
      safe: ["attributes", "colors"],
    }],
  },
  // A query lands in the cell, also in Colab, which takes keys.
  jupyter: {
    quirks: [{ signs: [{ TERM: "xterm-color", PAGER: "cat" }], safe: [] }],
  },
  kitty: {
    links: "0.19",
    progress: "0.39",
    clipboard: "0.10",
    osc99: "0.19",
    osc777: "0.24",
    osc9: "0.19",
    kitty: "0.4",
    needsVersion: ["progress"],
  },
  konsole: {
    progress: "26.04",
    clipboard: "24.12",
    osc777: "23.04",
    kitty: "22.04",
    iterm2: "22.04",
    sixel: "22.04",
  },
  "linux-console": {
    quirks: [{ signs: [{ TERM: /^linux/ }], safe: ["attributes"] }],
  },
  // It stands between its subshell and the terminal.
  "midnight-commander": { quirks: [{ signs: ["MC_SID"], safe: [] }] },
  mintty: { links: "2.9.7", progress: "3.4.2", iterm2: "3.1", sixel: "2.6" },
  orca: { links: ALWAYS },
  rio: {
    links: "0.0.26",
    progress: "0.3",
    clipboard: "0.0.9",
    osc777: "0.3",
    osc9: "0.3",
    kitty: "0.3",
    iterm2: "0.1.13",
    sixel: "0.2.28",
  },
  screen: {
    multiplexer: true,
    // It answers DA1 itself, so the colour that it relays comes too late. Over ssh
    // it shows only by TERM, which tmux may use too.
    quirks: [{
      signs: [{ STY: isSet }, { TERM: /^screen/, TMUX: isNotOn }],
      safe: ["attributes"],
    }],
  },
  tabby: {
    links: ALWAYS,
    clipboard: "1.0.158",
    iterm2: "1.0.228",
    sixel: "1.0.178",
  },
  termux: { clipboard: ALWAYS },
  tmux: { multiplexer: true },
  vscode: { links: "1.72" },
  vte: {
    links: "0.52.2",
    // Before 0.54 it prints XTVERSION.
    quirks: [{
      signs: [{ VTE_VERSION: /^([1-4]\d|5[0-3])\d\d$/ }],
      safe: ["attributes", "colors"],
    }],
  },
  warp: {
    links: "0.2026.07.31",
    osc9: ALWAYS,
    kitty: "0.2025.03.26",
    iterm2: ALWAYS,
  },
  wezterm: {
    links: "20200620",
    progress: "20250210",
    clipboard: "20210314",
    osc777: "20210314",
    osc9: "20210314",
    kitty: "20220101",
    iterm2: "20191124",
    sixel: "20200620",
    needsVersion: ["progress"],
  },
  "windows-terminal": {
    links: "1.4",
    progress: "1.6",
    clipboard: "1.2",
    sixel: "1.22",
  },
  zed: { links: ALWAYS },
  zellij: {
    multiplexer: true,
    links: "0.21",
    clipboard: "0.31.2",
    // It reports dark colours when it does not know them.
    quirks: [{ signs: [{ ZELLIJ: isSet }], safe: ["attributes", "name"] }],
  },
} satisfies { [name in KnownEmulator | Unnamed]?: Traits };

/** Whether a terminal has an ability. With no version it is taken to be current, where that is safe. */
export function hasAbility(
  { name, version }: { name: string; version?: string },
  ability: Ability,
): boolean {
  const { [ability]: since, needsVersion } = TRAITS[name] ?? {};
  if (!since) return false;
  if (!version) return !needsVersion?.includes(ability);
  if (isAtLeast(version, since)) return true;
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
