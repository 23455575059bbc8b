/**
 * A drop-in for ci-info, which answers as `/provider` does. Like the original, it
 * reads the environment when it is imported.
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
import { isPullRequest } from "../detect/provider.ts";
import * as constants from "./_ci_constants.ts";
import { found, host, inBuild } from "./_ci_found.ts";
import { VENDORS } from "./_ci_vendors.ts";

export * from "./_ci_constants.ts";

const [vendor] = found;

/** Whether this is a CI build. */
export const isCI: boolean = inBuild;

/** Whether it is for a pull request, or `null` where the vendor does not say. */
export const isPR: boolean | null = vendor ? isPullRequest(host) ?? null : null;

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
} = Object.defineProperty({ name, isPR, id, ...constants, isCI }, "_vendors", {
  value: Object.keys(VENDORS).map((name) => name.toUpperCase()),
});
export default ci;
