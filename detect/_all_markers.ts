// No detector imports this: it would bring the others' tables into a bundle.
import type { Marker } from "../internal/_markers.ts";
import { AGENT_TABLE } from "./_agent_table.ts";
import { PULL_REQUESTS } from "./_provider_pull_requests.ts";
import { PROVIDER_TABLE, type ProviderRow } from "./_provider_table.ts";
import { RUNNER_TABLE, type RunnerRow } from "./_runner_table.ts";

/** Every marker of an agent, a provider, a pull request or a runner. */
export function allMarkers(): Marker[] {
  return [
    ...AGENT_TABLE.map((row) => row.markers),
    ...PROVIDER_TABLE.flatMap((row: ProviderRow) => [row.build, row.host]),
    ...Object.values(PULL_REQUESTS),
    ...RUNNER_TABLE.flatMap((row: RunnerRow) => [row.keepsKeys, row.mute]),
  ].flatMap((markers): readonly Marker[] => markers ?? []);
}
