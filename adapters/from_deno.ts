import { attempt } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { createHost } from "./_create_host.ts";

/** The parts of the `Deno` namespace that {@linkcode fromDeno} uses. */
export interface DenoLike {
  /** The environment variables. */
  env?: {
    get(name: string): string | undefined;
    toObject?(): Record<string, string>;
  };
  /** Missing, whole or in part, on some hosted runtimes. */
  permissions?: {
    querySync?(
      descriptor: { name: "env"; variable?: string },
    ): { state: string; partial?: boolean };
  };
  /** The operating system, in Deno's spelling. */
  build?: { os: string };
  /** Its version, which tells what can be read without a grant. */
  version?: { deno?: string };
  /** Whether `NO_COLOR` is in force. */
  noColor?: boolean;
  /** The size of the terminal. It needs no permission. */
  consoleSize?(): { columns: number; rows: number };
  /** Standard input. */
  stdin?: { isTerminal?(): boolean };
  /** Standard output. */
  stdout?: { isTerminal?(): boolean };
  /** Standard error. */
  stderr?: { isTerminal?(): boolean };
}

/**
 * Builds a {@linkcode Host} from Deno, with any permissions or none. It never
 * raises a permission prompt: a variable that is not granted reads as unset,
 * and `canRead` says so. `NO_COLOR` and `FORCE_COLOR` need no grant.
 *
 * `env` is a live, read-only view. It can be listed or spread only under
 * `--allow-env` with no list, because Deno does not tell which names it allows.
 *
 * @example Usage
 * ```ts
 * import { fromDeno } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(fromDeno(Deno).isTTY.stdin, Deno.stdin.isTerminal());
 * ```
 *
 * @param deno The `Deno` namespace.
 * @returns The host.
 */
export function fromDeno(deno: DenoLike): Host {
  // An ungranted read prompts before it throws, so every read asks first. A
  // runtime that cannot be asked is a hosted one, and those never prompt.
  const query = (scope?: { variable: string }) =>
    attempt(() =>
      deno.permissions?.querySync?.({ name: "env", ...scope }) ??
        { state: "granted" }
    );

  // Deno keeps this status up to date, so a later revocation is seen.
  const all = query();

  /** Boxed, to tell an unset variable from one that cannot be read. */
  const read = (variable: string) =>
    (all?.state === "granted" && !all.partial) ||
      needsNoGrant(deno, variable) ||
      query({ variable })?.state === "granted"
      ? attempt(() => [deno.env!.get(variable)])
      : undefined;

  const get = (_: unknown, name: string | symbol) => {
    const box = typeof name === "string" && read(name);
    if (box) return box[0];
    if (name === "NO_COLOR" && attempt(() => deno.noColor)) return "1";
  };

  const env: Host["env"] = new Proxy<Host["env"]>({}, {
    get,
    set: () => false,
    has: (_, name) => get(_, name) !== undefined,
    ownKeys: () =>
      Object.keys({
        NO_COLOR: "",
        FORCE_COLOR: "",
        ...all?.state === "granted" && attempt(() => deno.env!.toObject!()),
      }).filter((name) => name in env),
    getOwnPropertyDescriptor: (_, name) =>
      name in env
        ? { value: get(_, name), enumerable: true, configurable: true }
        : undefined,
  });

  const os = attempt(() => deno.build?.os);
  return {
    ...createHost(
      env,
      os === "windows" ? "win32" : os,
      (stream) => attempt(() => deno[stream]?.isTerminal?.()),
      () => deno.consoleSize?.(),
    ),
    canRead: (name) => !!read(name),
  };
}

/** From 2.3, Deno lets any program read the two variables about colour. */
function needsNoGrant(deno: DenoLike, variable: string): boolean {
  if (variable !== "NO_COLOR" && variable !== "FORCE_COLOR") return false;
  const version = attempt(() => deno.version?.deno);
  return !!version && !/^(1\.|2\.[012]\.)/.test(version);
}
