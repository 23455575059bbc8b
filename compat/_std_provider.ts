// std-env's facts about CI services and platforms.
import * as providers from "../detect/provider.ts";
import { realHost } from "./_real_host.ts";

/** A provider's name. */
export type ProviderName = providers.ProviderName;
/** A provider, with an empty name for none. */
export type ProviderInfo = {
  name: ProviderName;
  ci?: boolean;
  // deno-lint-ignore no-explicit-any
  [meta: string]: any;
};

/**
 * Looks for a provider now.
 *
 * @returns The provider.
 */
export function detectProvider(): ProviderInfo {
  const { name = "", ci = false } = providers.detectProvider(realHost()) ??
    {};
  return { name, ci };
}

/** The provider at import. */
export const providerInfo: ProviderInfo = detectProvider();
/** Its name, or an empty string. */
export const provider: ProviderName = providerInfo.name;
/** Whether this is a CI build. To the original, `CI=false` does not hide a known service. */
export const isCI: boolean = !!providerInfo.ci || providers.isCI(realHost());
