import { ruling, type Wording } from "../internal/_ruling.ts";
import { type Env, isOn, isSet } from "../internal/_words.ts";
import { findProviders } from "./_provider_search.ts";
import type { Provider } from "./provider.ts";

/** The variable by which any service, or a person, declares a build. */
export const CI_VARIABLE = "CI";

/** `true` if `CI` is on, `false` if it is off, `undefined` if it is not set. */
export function declaredCI(env: Env): boolean | undefined {
  const value = env[CI_VARIABLE];
  return isSet(value) ? isOn(value) : undefined;
}

/** Whether this is a build. `providers` spares a second search. */
export function decideCI(slice: { env: Env }, providers?: Provider[]) {
  const declared = declaredCI(slice.env);
  const [provider] = providers ?? findProviders(slice);
  if (provider?.ci) {
    return declared === false
      ? ruling(false, "overridden", provider)
      : ruling(true, "build", provider);
  }
  return declared ? ruling(true, "declared") : ruling(false, "none");
}

export const CI_WORDING: Wording<typeof decideCI> = {
  overridden: ({ subject }) =>
    `CI is off, which overrides ${subject.variable}.`,
  build: ({ subject }) =>
    `${subject.variable} shows a CI build (${subject.name}).`,
  declared: () => "CI is on.",
  none: () => "CI is not on, and no provider's build shows.",
};
