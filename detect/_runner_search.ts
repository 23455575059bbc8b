import { findAll } from "../internal/_markers.ts";
import type { Env } from "../internal/_words.ts";
import { RUNNER_TABLE, type RunnerRow } from "./_runner_table.ts";

/** The runner whose variables show it to be in that kind of mode. */
export function findRunner(
  slice: { env: Env },
  mode: "keepsKeys" | "mute",
): { name: string; variable: string } | undefined {
  return findAll<RunnerRow>(RUNNER_TABLE, (row) => row[mode], slice)[0];
}
