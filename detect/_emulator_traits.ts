// All that is known of each terminal, beyond how it shows. scripts/_evidence.ts has
// the sources.
import type { Marker } from "../internal/_markers.ts";
import { isNotOn, isSet } from "../internal/_words.ts";
import type { KnownEmulator } from "./_emulator_table.ts";

/** Something that a terminal does with its default settings. */
export type Ability = "links";

/** What the probe may ask: DA1, the two colours, and XTVERSION. */
export type Query = "attributes" | "colors" | "name";

/** Under each ability, the first version that has it. */
export type Traits = { [ability in Ability]?: string } & {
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
  alacritty: { links: "0.11" },
  codebuddy: { links: ALWAYS },
  contour: { links: ALWAYS },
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
  foot: { links: "1.7" },
  ghostty: { links: ALWAYS },
  herdr: { multiplexer: true, links: "0.5.6" },
  hyper: { links: "3.1" },
  iterm2: { links: "3.1" },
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
  kitty: { links: "0.19" },
  "linux-console": {
    quirks: [{ signs: [{ TERM: /^linux/ }], safe: ["attributes"] }],
  },
  // It stands between its subshell and the terminal.
  "midnight-commander": { quirks: [{ signs: ["MC_SID"], safe: [] }] },
  mintty: { links: "2.9.7" },
  orca: { links: ALWAYS },
  rio: { links: "0.0.26" },
  screen: {
    multiplexer: true,
    // It answers DA1 itself, so the colour that it relays comes too late. Over ssh
    // it shows only by TERM, which tmux may use too.
    quirks: [{
      signs: [{ STY: isSet }, { TERM: /^screen/, TMUX: isNotOn }],
      safe: ["attributes"],
    }],
  },
  tabby: { links: ALWAYS },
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
  warp: { links: "0.2026.07.31" },
  wezterm: { links: "20200620" },
  "windows-terminal": { links: "1.4" },
  zed: { links: ALWAYS },
  zellij: {
    multiplexer: true,
    links: "0.21",
    // It reports dark colours when it does not know them.
    quirks: [{ signs: [{ ZELLIJ: isSet }], safe: ["attributes", "name"] }],
  },
} satisfies { [name in KnownEmulator | Unnamed]?: Traits };

/** Whether a terminal has an ability. With no version, it is taken to be current. */
export function hasAbility(
  { name, version }: { name: string; version?: string },
  ability: Ability,
): boolean {
  const since = TRAITS[name]?.[ability];
  if (!since) return false;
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
