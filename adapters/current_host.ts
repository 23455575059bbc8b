import { beforeApply } from "../internal/_applied.ts";
import { attempt, expectType } from "../internal/_guards.ts";
import { type DenoLike, fromDeno } from "./from_deno.ts";
import {
  type BunLike,
  fromBun,
  fromNode,
  type ProcessLike,
} from "./from_process.ts";
import type { Host } from "../internal/_host.ts";

/** Where the runtimes keep what a host is built from. */
interface Scope {
  Deno?: DenoLike;
  Bun?: BunLike;
  process?: ProcessLike;
}

/**
 * Builds a {@linkcode Host} from the runtime that the program is in. Where there
 * is none to read, as in a browser, the host has no variables and no terminal.
 * Nothing is cached, so keep the result if you ask several questions.
 *
 * @example Usage
 * ```ts
 * import { currentHost } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(currentHost().isTTY.stdout, Deno.stdout.isTerminal());
 * assertEquals(currentHost({}).isTTY.stdout, false);
 * ```
 *
 * @param globals Where to look for `Deno`, `Bun` and `process`. Passing
 * `process` itself does as well.
 * @returns The host.
 * @throws {TypeError} If `globals` is not an object.
 */
export function currentHost(
  // dnt-shim-ignore
  globals: object = globalThis,
): Host {
  expectType("globals", globals, "object");
  const host = hostOf(globals);
  return { ...host, env: beforeApply(globals, host.env) };
}

function hostOf(scope: Scope): Host {
  // Deno has a `process` too, but touching it loads all of its Node layer.
  if (scope.Deno) return fromDeno(scope.Deno);

  // A page may have an `env` or a `platform` of its own, and is no `process`.
  const process = attempt(() => scope.process) ??
    ("globalThis" in scope ? {} : scope as ProcessLike);
  return scope.Bun ? fromBun(scope.Bun, process) : fromNode(process);
}
