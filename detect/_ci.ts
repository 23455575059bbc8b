import { ruling, type Wording } from "../internal/_ruling.ts";
import { type Env, isOn, isSet } from "../internal/_words.ts";
import { findProviders, type Provider } from "./_provider_search.ts";

/** The variable by which any service, or a person, declares a build. */
export const CI_VARIABLE = "CI";

/** `true` if `CI` is on, `false` if it is off, `undefined` if it is not set. */
function declaredCI(env: Env): boolean | undefined {
  const value = env[CI_VARIABLE];
  return isSet(value) ? isOn(value) : undefined;
}

/**
 * Every marker of a build, and the provider. A provider's marker counts even with
 * `CI=false`, which people write inside real jobs.
 */
export function findBuild(
  slice: { env: Env },
): { markers: { variable: string }[]; provider: Provider | undefined } {
  const providers = findProviders(slice);
  const markers: { variable: string }[] = providers.filter(({ ci }) => ci);
  if (declaredCI(slice.env)) markers.push({ variable: CI_VARIABLE });
  return { markers, provider: providers[0] };
}

export function decideCI(slice: { env: Env }) {
  const declared = declaredCI(slice.env);
  const [provider] = findProviders(slice);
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
