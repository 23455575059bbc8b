/**
 * Which CI service or hosting platform this program is on, and whether this is
 * a build. Knows every vendor of ci-info 4.5 and every provider of std-env 4.3.
 *
 * @example A build, and a running server
 * ```ts
 * import { isCI } from "@roundel/terminal/provider";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isCI({ env: { TF_BUILD: "True" } }), true);
 * assertEquals(isCI({ env: { K_SERVICE: "api" } }), false);
 * ```
 *
 * @module
 */
import { expectHost } from "../internal/_guards.ts";
import { findMarker } from "../internal/_markers.ts";
import { decideCI } from "./_ci.ts";
import { PULL_REQUESTS } from "./_provider_pull_requests.ts";
import {
  findProviders,
  type Provider,
  type ProviderName,
} from "./_provider_search.ts";

export type { Provider, ProviderName };

/**
 * Finds the provider. A build wins over a platform, because jobs that deploy
 * have the platform's variables too. `CI=false` hides neither.
 *
 * @example Usage
 * ```ts
 * import { detectProvider } from "@roundel/terminal/provider";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(detectProvider({ env: { GITLAB_CI: "true" } }), {
 *   name: "gitlab",
 *   ci: true,
 *   variable: "GITLAB_CI",
 * });
 * ```
 *
 * @param slice The environment.
 * @returns The provider, or `undefined` if there is none.
 */
export function detectProvider(
  slice: { env: Record<string, string | undefined> },
): Provider | undefined {
  expectHost(slice, "env");
  return findProviders(slice)[0];
}

/**
 * Whether this is a CI build. `CI` decides if it is set, on or off; otherwise
 * the provider does.
 *
 * @example Usage
 * ```ts
 * import { isCI } from "@roundel/terminal/provider";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isCI({ env: { TRAVIS: "true" } }), true);
 * assertEquals(isCI({ env: { TRAVIS: "true", CI: "false" } }), false);
 * ```
 *
 * @param slice The environment.
 * @returns `true` in a build.
 */
export function isCI(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  return decideCI(slice).value;
}

/**
 * Whether the provider is building or previewing a pull request.
 *
 * @example Usage
 * ```ts
 * import { isPullRequest } from "@roundel/terminal/provider";
 * import { assertEquals } from "@std/assert";
 *
 * const env = { GITHUB_ACTIONS: "true", GITHUB_EVENT_NAME: "pull_request" };
 * assertEquals(isPullRequest({ env }), true);
 * assertEquals(isPullRequest({ env: { CI: "true" } }), undefined);
 * ```
 *
 * @param slice The environment.
 * @returns The answer, or `undefined` where the provider does not say.
 */
export function isPullRequest(
  slice: { env: Record<string, string | undefined> },
): boolean | undefined {
  expectHost(slice, "env");
  // Gitea tells through GitHub's variables, so if the provider has no markers of
  // its own, another build that shows may answer for it.
  const markers = findProviders(slice)
    .filter(({ ci }, index) => ci || index === 0)
    .map(({ name }) => PULL_REQUESTS[name]).find(Boolean);
  return markers && !!findMarker(markers, slice);
}
