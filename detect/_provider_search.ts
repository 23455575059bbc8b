import { findAll } from "../internal/_markers.ts";
import type { Env } from "../internal/_words.ts";
import {
  type KnownProvider,
  PROVIDER_TABLE,
  type ProviderRow,
} from "./_provider_table.ts";

/** A known provider's name. Open, because later releases know more. */
export type ProviderName =
  | KnownProvider
  | (string & Record<never, never>);

/** A CI service or hosting platform that was found. */
export interface Provider {
  /** std-env's name for it, or else ci-info's id in lower case. */
  name: ProviderName;
  /** `true` for a build; `false` where programs merely run or people work. */
  ci: boolean;
  /** The variable that gave it away. */
  variable: string;
}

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
