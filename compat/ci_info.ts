/**
 * A drop-in for ci-info, with the names of versions 1 to 4. Like the original,
 * it reads the environment when it is imported.
 *
 * @example Usage
 * ```ts
 * import ci from "@roundel/terminal/compat/ci-info";
 *
 * console.log(ci.isCI, ci.name, ci.GITHUB_ACTIONS);
 * ```
 *
 * @module
 */
import { PULL_REQUESTS } from "../detect/_provider_pull_requests.ts";
import { findMarker } from "../internal/_markers.ts";
import * as constants from "./_ci_constants.ts";
import { found, host, inBuild } from "./_ci_found.ts";
import { VENDORS } from "./_ci_vendors.ts";
import { withUnlisted } from "./_real_host.ts";

export * from "./_ci_constants.ts";

/** Where several show, the original names the last in its list. */
const vendor = Object.keys(VENDORS).filter((name) => found.includes(name))
  .pop();
const signsOfPR = PULL_REQUESTS[vendor ?? ""];

/** Whether this is a CI build. */
export const isCI: boolean = inBuild;

/** Whether it is for a pull request, or `null` where the vendor does not say. */
export const isPR: boolean | null = signsOfPR
  ? !!findMarker(signsOfPR, host)
  : null;

/** The vendor's display name. */
export const name: string | null = vendor ? VENDORS[vendor]! : null;

/** The name of the vendor's constant. */
export const id: string | null = vendor?.toUpperCase() ?? null;

/** All of the above, as one object. */
const ci: typeof constants & {
  isCI: boolean;
  isPR: boolean | null;
  name: string | null;
  id: string | null;
} = withUnlisted({ name, isPR, id, ...constants, isCI }, {
  _vendors: Object.keys(VENDORS).map((name) => name.toUpperCase()),
});
export default ci;
