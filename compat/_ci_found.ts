// What ci-info reports, found once, at import.
import { currentHost, type Host } from "../adapters/mod.ts";
import { findProviders } from "../detect/_provider_search.ts";
import { isCI } from "../detect/provider.ts";
import { VENDORS } from "./_ci_vendors.ts";

export const host: Host = currentHost();
export const inBuild: boolean = isCI(host);

/** The vendors that show, the nearest first. `CI=false` hides a build's. */
export const found: string[] = findProviders(host)
  .filter(({ name, ci }) => name in VENDORS && (inBuild || !ci))
  .map(({ name }) => name);
