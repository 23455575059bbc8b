// What /apply has written into the real environment, so that `currentHost` can see
// past it. It is kept on the global object, where every bundle of this package finds it.
import type { Env } from "./_words.ts";

const APPLIED = Symbol.for("@roundel/terminal/applied");

type Applied = Map<
  string,
  { written: string | undefined; own: string | undefined }
>;

/** Notes that a variable, whose value was the user's `own`, now has another. */
export function noteApplied(
  globals: object,
  name: string,
  change: { written: string | undefined; own: string | undefined },
): void {
  if (!(APPLIED in globals)) {
    Object.defineProperty(globals, APPLIED, { value: new Map() });
  }
  (globals as { [APPLIED]: Applied })[APPLIED].set(name, change);
}

/** The environment as the user gave it. What the program has changed since counts. */
export function beforeApply(globals: object, env: Env): Env {
  const applied = (globals as { [APPLIED]?: Applied })[APPLIED];
  if (!applied) return env;
  return new Proxy(env, {
    get(_, name: string) {
      const change = applied.get(name);
      return change && change.written === env[name] ? change.own : env[name];
    },
    set: (_, name, value) => Reflect.set(env, name, value),
  });
}
