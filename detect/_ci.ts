import { ruling, type Wording } from "../internal/_ruling.ts";
import { type Env, isOn, isSet } from "../internal/_words.ts";
import { findProviders } from "./_provider_search.ts";
import type { Provider } from "./provider.ts";

/** The variable by which any service, or a person, declares a build. */
export const CI_VARIABLE = "CI";

/** `true` if `CI` is on, `false` if it is off, `undefined` if it is not set. */
function declaredCI(env: Env): boolean | undefined {
  const value = env[CI_VARIABLE];
  return isSet(value) ? isOn(value) : undefined;
}

/** Every variable that shows a build. A provider's counts even with `CI=false`. */
export function findBuild(
  slice: { env: Env },
  providers: Provider[] = findProviders(slice),
): { variable: string }[] {
  const builds = providers.filter(({ ci }) => ci);
  return declaredCI(slice.env)
    ? [...builds, { variable: CI_VARIABLE }]
    : builds;
}

/** Whether this is a build. `providers` spares a second search. */
export function decideCI(slice: { env: Env }, providers?: Provider[]) {
  const declared = declaredCI(slice.env);
  const [provider] = providers ?? findProviders(slice);
  if (provider?.ci) {
    return declared === false
      ? ruling(false, "off", provider)
      : ruling(true, "shown", provider);
  }
  return declared ? ruling(true, "on") : ruling(false, "none");
}

export const CI_WORDING: Wording<typeof decideCI> = {
  off: ({ subject }) => `CI is off, which overrides ${subject.variable}.`,
  shown: ({ subject }) =>
    `${subject.variable} shows a CI build (${subject.name}).`,
  on: () => "CI is on.",
  none: () => "Neither CI nor another variable shows a CI build.",
};
