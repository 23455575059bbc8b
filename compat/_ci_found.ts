// What ci-info reports, found once, at import.
import { currentHost, type Host } from "../adapters/mod.ts";
import { detectProvider, isCI, type Provider } from "../detect/provider.ts";
import { VENDORS } from "./_ci_vendors.ts";

export const host: Host = currentHost();
export const inBuild: boolean = isCI(host);

/** ci-info has a constant for each vendor that shows, and one may run on another. */
function findAll(hidden: string[]): Provider[] {
  const env = new Proxy(host.env, {
    get: (_, name: string) =>
      hidden.includes(name) ? undefined : host.env[name],
  });
  const provider = detectProvider({ env });
  return provider ? [provider, ...findAll([...hidden, provider.variable])] : [];
}

/** The vendors that show, the nearest first. `CI=false` hides a build's. */
export const found: string[] = findAll([])
  .filter(({ name, ci }) => name in VENDORS && (inBuild || !ci))
  .map(({ name }) => name);
