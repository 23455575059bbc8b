// No detector imports this: it would bring the other's table into a bundle.
import type { Marker } from "../internal/_markers.ts";
import { AGENT_TABLE } from "./_agent_table.ts";
import { PULL_REQUESTS } from "./_provider_pull_requests.ts";
import { PROVIDER_TABLE, type ProviderRow } from "./_provider_table.ts";

/** Every marker of an agent, a provider or a pull request. */
export function agentAndProviderMarkers(): Marker[] {
  return [
    ...AGENT_TABLE.flatMap((row): readonly Marker[] => row.markers),
    ...PROVIDER_TABLE.flatMap((
      { build = [], host = [] }: ProviderRow,
    ) => [...build, ...host]),
    ...Object.values(PULL_REQUESTS).flat(),
  ];
}
