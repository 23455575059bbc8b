import type { Env } from "../../internal/_words.ts";

/**
 * An environment that records the names read from it, and throws if it is
 * listed, copied or changed.
 */
export function spyOn(
  values: Env,
  reads: Set<string> = new Set(),
): { env: Env; reads: Set<string> } {
  const refuse = (action: string) => () => {
    throw new Error(`The environment was ${action}`);
  };
  const env = new Proxy(values, {
    get(_, name: string) {
      reads.add(name);
      return values[name];
    },
    ownKeys: refuse("listed"),
    set: refuse("changed"),
    deleteProperty: refuse("changed"),
  });
  return { env, reads };
}
