// Finds every variable that the library can read: those in the tables, and those
// that its functions are seen to ask for.
import type { Host } from "../adapters/mod.ts";
import { allMarkers } from "../detect/_all_markers.ts";
import { EMULATOR_TABLE, type EmulatorRow } from "../detect/_emulator_table.ts";
import { TRAITS } from "../detect/_emulator_traits.ts";
import { PROGRAM_TABLE } from "../detect/_program_table.ts";
import * as flags from "../detect/flags.ts";
import { expectations, type Marker } from "../internal/_markers.ts";
import { childEnv, explain, isMinimal } from "../policy/mod.ts";
import { spyOn } from "../tests/support/spy.ts";

const MARKERS: Marker[] = [
  ...EMULATOR_TABLE.flatMap((
    { nested = [], markers = [], version }: EmulatorRow,
  ) => [...nested, ...markers, ...version ? [version] : []]),
  ...Object.values(TRAITS).flatMap(({ quirks = [] }) => quirks).flatMap((
    { signs },
  ) => signs),
  ...Object.values(PROGRAM_TABLE).flatMap(({ hint }) => hint ?? []),
  ...allMarkers(),
];

/** The variables that the tables name. */
export const IN_TABLES: ReadonlySet<string> = new Set(
  MARKERS.flatMap(expectations).map(([name]) => name),
);

/** Asks every question about an environment, on each kind of platform, and on pipes. */
export function askEverything(env: Host["env"]): void {
  for (
    const [platform, is] of [["linux", true], ["win32", true], [
      "win32",
      false,
    ]] as const
  ) {
    const isTTY = { stdin: is, stdout: is, stderr: is };
    for (const ask of [explain, childEnv, isMinimal, ...Object.values(flags)]) {
      ask({ env, platform, isTTY });
    }
  }
}

/** Every variable that the library can read, sorted. */
export function listVariables(): string[] {
  const reads = new Set<string>();
  askEverything(spyOn({}, reads).env);
  // Some are read only once another is set. The loop reaches those too.
  for (const name of reads) askEverything(spyOn({ [name]: "1" }, reads).env);
  // The rest are read only for one terminal.
  for (const { program } of EMULATOR_TABLE as readonly EmulatorRow[]) {
    askEverything(
      spyOn({ TERM_PROGRAM: program, TERM_PROGRAM_VERSION: "1" }, reads).env,
    );
  }
  return [...new Set([...IN_TABLES, ...reads])].sort();
}
