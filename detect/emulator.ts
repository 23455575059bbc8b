/**
 * Which terminal emulator or multiplexer this program is in.
 *
 * @example tmux, inside kitty
 * ```ts
 * import { detectEmulator } from "@roundel/terminal/emulator";
 * import { assertEquals } from "@std/assert";
 *
 * const env = { KITTY_WINDOW_ID: "1", TMUX: "/tmp/tmux-0/default,7,0" };
 * assertEquals(detectEmulator({ env })?.name, "tmux");
 * ```
 *
 * @module
 */
import { expectHost } from "../internal/_guards.ts";
import { findMarker, type Marker } from "../internal/_markers.ts";
import type { EmulatorSlice } from "../internal/_slices.ts";
import { type Env, word } from "../internal/_words.ts";
import {
  EMULATOR_TABLE,
  type EmulatorRow,
  type KnownEmulator,
} from "./_emulator_table.ts";
import { isForkVersion, parseVersion } from "./_emulator_version.ts";

export type { EmulatorSlice };

/** A known terminal's name, or whatever else a terminal calls itself. */
export type EmulatorName = KnownEmulator | (string & Record<never, never>);

/** A terminal that was found. */
export interface Emulator {
  /** Its name, in lower case. */
  name: EmulatorName;
  /** Its version, if it reports one. */
  version?: string;
  /** The variable that identified it, unless the probe named it. */
  variable?: string;
}

/**
 * Finds the innermost terminal. A terminal inherits variables from the one that started
 * it, so the surest sign wins:
 *
 * 1. The name that the terminal gave the probe.
 * 2. The variable of a program that runs inside another terminal, such as tmux or Vim.
 * 3. A `TERM` that only one terminal uses.
 * 4. `TERM_PROGRAM`.
 * 5. Any other variable that a terminal sets.
 *
 * @example Usage
 * ```ts
 * import { detectEmulator } from "@roundel/terminal/emulator";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(detectEmulator({ env: { VTE_VERSION: "7600" } }), {
 *   name: "vte",
 *   version: "0.76.0",
 *   variable: "VTE_VERSION",
 * });
 * ```
 *
 * @param slice The environment.
 * @returns The terminal, or `undefined` if nothing names it.
 */
export function detectEmulator(slice: EmulatorSlice): Emulator | undefined {
  expectHost(slice, "env");
  if (slice.probed?.emulator) return { ...slice.probed.emulator };

  const search = (
    markersOf: (row: EmulatorRow) => readonly Marker[] | undefined,
  ): Emulator | undefined => {
    for (const row of EMULATOR_TABLE) {
      const variable = findMarker(markersOf(row), slice);
      if (!variable) continue;
      const version = versionOf(row, slice.env);
      return { name: row.name, ...version && { version }, variable };
    }
  };

  return search(({ nested }) => nested) ??
    search(({ term }) => term && [{ TERM: term }]) ??
    search(({ program }) => program ? [{ TERM_PROGRAM: program }] : []) ??
    search(({ markers }) => markers);
}

function versionOf(row: EmulatorRow, env: Env): string | undefined {
  const isProgram = row.program?.toLowerCase() === word(env.TERM_PROGRAM);
  const version =
    parseVersion(row.name, isProgram ? env.TERM_PROGRAM_VERSION : "") ??
      parseVersion(row.name, row.version && env[row.version]);
  if (row.name === "vscode" && version && isForkVersion(env, version)) return;
  return version;
}
