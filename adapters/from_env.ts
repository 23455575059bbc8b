import { attempt, expectType } from "../internal/_guards.ts";
import { isScalar } from "../internal/_words.ts";
import type { Host } from "../internal/_host.ts";
import { createHost } from "./_create_host.ts";

/** Options for {@linkcode fromEnv}. */
export interface FromEnvOptions {
  /** The operating system. With `win32`, names match in any letter case. */
  platform?: string | undefined;
  /** Which streams are terminals. One that is left out is not. */
  isTTY?: {
    stdin?: boolean | undefined;
    stdout?: boolean | undefined;
    stderr?: boolean | undefined;
  } | undefined;
  /** The size of each stream that is a terminal. A host's own `size` will do. */
  size?: { columns: number; rows: number } | Host["size"] | undefined;
}

/**
 * Builds a {@linkcode Host} from a copy of plain values: an edge runtime's
 * bindings, a test's fake, or what a remote terminal sent. Strings are kept,
 * numbers and booleans become strings, and other bindings are left out, as is
 * one that throws when read.
 *
 * @example A worker's bindings
 * ```ts
 * import { fromEnv } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * const { env } = fromEnv({ DEBUG: true, FORCE_COLOR: 2, STORE: {} });
 * assertEquals({ ...env }, { DEBUG: "true", FORCE_COLOR: "2" });
 * ```
 *
 * @param env The variables or bindings.
 * @param options The platform, the streams and their size.
 * @returns The host.
 * @throws {TypeError} If `env` is not an object or an option has the wrong type.
 */
export function fromEnv(env: object, options: FromEnvOptions = {}): Host {
  expectType("env", env, "object");
  expectType("options", options, "object");
  const { platform = "", isTTY = {}, size } = options;
  expectType("options.platform", platform, "string");
  expectType("options.isTTY", isTTY, "object");
  if (size !== undefined && typeof size !== "function") {
    expectType("options.size", size, "object");
    expectType("options.size.columns", size.columns, "number");
    expectType("options.size.rows", size.rows, "number");
  }

  // No prototype, so that `constructor` and `__proto__` are ordinary names.
  const copy: Host["env"] = Object.create(null);
  for (const name of Object.keys(env)) {
    const value: unknown = attempt(() => Reflect.get(env, name));
    if (isScalar(value)) copy[name] = String(value);
  }

  return createHost(
    platform === "win32" ? ignoreCase(copy) : copy,
    platform,
    (stream) => {
      const { [stream]: isTerminal = false } = isTTY;
      expectType(`options.isTTY.${stream}`, isTerminal, "boolean");
      return isTerminal;
    },
    typeof size === "object" ? () => size : size,
  );
}

/** Finds names in any letter case, and lists them as they were given. */
function ignoreCase(env: Host["env"]): Host["env"] {
  const spellings = new Map(
    Object.keys(env).map((name) => [name.toUpperCase(), name]),
  );
  const spell = (name: string | symbol) =>
    typeof name === "symbol" || name in env
      ? name
      : spellings.get(name.toUpperCase()) ?? name;

  return new Proxy(env, {
    get: (_, name) => Reflect.get(env, spell(name)),
    has: (_, name) => spell(name) in env,
  });
}
