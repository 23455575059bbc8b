import { type Env, isOn } from "../internal/_words.ts";

/** The variable by which any service, or a person, declares a build. */
export const CI_VARIABLE = "CI";

/** `true` if `CI` is on, `false` if it is off, `undefined` if it is not set. */
export function declaredCI(env: Env): boolean | undefined {
  const value = env[CI_VARIABLE];
  return value ? isOn(value) : undefined;
}
