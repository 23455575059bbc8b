import { findAll } from "../internal/_markers.ts";
import type { Env } from "../internal/_words.ts";
import { PROVIDER_TABLE, type ProviderRow } from "./_provider_table.ts";
import type { Provider } from "./provider.ts";

/**
 * A provider for each marker that holds, in order of precedence. Builds come
 * first, because jobs that deploy have a platform's variables too.
 */
export function findProviders(slice: { env: Env }): Provider[] {
  const find = (ci: boolean) =>
    findAll<ProviderRow>(
      PROVIDER_TABLE,
      (row) => ci ? row.build : row.host,
      slice,
    )
      .map(({ name, variable }) => ({ name, ci, variable }));
  return [...find(true), ...find(false)];
}
