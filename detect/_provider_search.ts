import { match } from "../internal/_markers.ts";
import type { Env } from "../internal/_words.ts";
import { PROVIDER_TABLE, type ProviderRow } from "./_provider_table.ts";
import type { Provider } from "./provider.ts";

/**
 * A provider for each marker that holds, in order of precedence. Builds come
 * first, because jobs that deploy have a platform's variables too.
 */
export function findProviders(slice: { env: Env }): Provider[] {
  const found: Provider[] = [];
  for (const kind of ["build", "host"] as const) {
    for (const row of PROVIDER_TABLE as readonly ProviderRow[]) {
      for (const marker of row[kind] ?? []) {
        const variable = match(marker, slice);
        if (variable) {
          found.push({ name: row.name, ci: kind === "build", variable });
        }
      }
    }
  }
  return found;
}
