// What ci-info reports, found once, at import.
import type { Host } from "../adapters/mod.ts";
import { findProviders } from "../detect/_provider_search.ts";
import { isCI } from "../detect/provider.ts";
import { isOff, isOn } from "../internal/_words.ts";
import { realHost } from "./_real_host.ts";

/** Names that prove little alone. To the original each shows a build, on a service that it may not know. */
const GENERIC = [
  "BUILD_ID",
  "BUILD_NUMBER",
  "CI_APP_ID",
  "CI_BUILD_ID",
  "CI_BUILD_NUMBER",
  "CI_NAME",
  "CONTINUOUS_INTEGRATION",
  "RUN_ID",
];

export const host: Host = realHost();
const isDenied = isOff(host.env.CI);

export const inBuild: boolean = !isDenied &&
  (isCI(host) || GENERIC.some((name) => isOn(host.env[name])));

/** The providers that show. `CI=false` hides them all. */
export const found: string[] = isDenied
  ? []
  : findProviders(host).map(({ name }) => name);
