// Programs that start a command for a person, and the variables by which they show.
import { findAll, type Marker } from "../internal/_markers.ts";
import { type Env, isNotOn, isSet } from "../internal/_words.ts";

/** A program that stands between a person and a command, and how it shows. */
export interface RunnerRow {
  name: string;
  /** Markers of a mode that gives the command a terminal, and passes it no keys. */
  keepsKeys?: readonly Marker[];
  /** Markers of a mode that passes keys, and answers no query. */
  mute?: readonly Marker[];
}

/** Those with no marker show only to the probe: see _program_table.ts. */
export const RUNNER_TABLE = [
  {
    name: "turbo",
    keepsKeys: [{ TURBO_HASH: isSet, TURBO_IS_TUI: isNotOn }],
    mute: ["TURBO_IS_TUI"],
  },
  { name: "nx", mute: ["NX_STREAM_OUTPUT"] },
  { name: "emacs", keepsKeys: [{ INSIDE_EMACS: /,compile$/ }] },
  // Colab has a box to type in.
  {
    name: "jupyter",
    keepsKeys: [
      { TERM: "xterm-color", PAGER: "cat", COLAB_NOTEBOOK_ID: isNotOn },
    ],
  },
  { name: "lefthook" },
  { name: "expect" },
  { name: "script" },
  { name: "tsx" },
  { name: "nodemon" },
  { name: "rlwrap" },
] as const satisfies readonly RunnerRow[];

/** The names in the table. */
export type KnownRunner = typeof RUNNER_TABLE[number]["name"];

/** The runner whose variables show it to be in that kind of mode. */
export function findRunner(
  slice: { env: Env },
  mode: "keepsKeys" | "mute",
): { name: string; variable: string } | undefined {
  return findAll<RunnerRow>(RUNNER_TABLE, (row) => row[mode], slice)[0];
}
