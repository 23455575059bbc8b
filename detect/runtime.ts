/**
 * Which JavaScript runtime this is, told from the global object that you pass.
 *
 * @example Usage
 * ```ts
 * import { detectRuntime } from "@roundel/terminal/runtime";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(detectRuntime(globalThis)?.name, "deno");
 * ```
 *
 * @module
 */
import { attempt, expectType } from "../internal/_guards.ts";

/** The runtimes, in order of priority: a platform before what it is built on. */
export type RuntimeName =
  | "netlify"
  | "edge-light"
  | "workerd"
  | "fastly"
  | "deno"
  | "bun"
  | "node"
  | "browser";

/** A runtime that was found. */
export interface Runtime {
  /** Its name. */
  name: RuntimeName;
  /** Its own version. Deno, Bun and Node have one. */
  version?: string;
  /** The version of Node that it is, or that it is compatible with. */
  nodeVersion?: string;
  /** Whether this is Node running under Nub. */
  nub: boolean;
  /** Whether there is a global `window`, real or simulated. */
  window: boolean;
}

/** The globals by which each runtime shows. */
interface RuntimeSigns {
  Netlify?: unknown;
  EdgeRuntime?: unknown;
  navigator?: { userAgent?: string };
  fastly?: unknown;
  Deno?: { version?: { deno?: string } };
  Bun?: { version?: string };
  process?: { versions?: { node?: string; nub?: string } };
  window?: unknown;
  WorkerGlobalScope?: unknown;
}

/**
 * Finds the runtime. It needs no permission.
 *
 * @example Bun is also compatible with Node
 * ```ts
 * import { detectRuntime } from "@roundel/terminal/runtime";
 * import { assertEquals } from "@std/assert";
 *
 * const process = { versions: { node: "24.3.0" } };
 * assertEquals(detectRuntime({ Bun: { version: "1.5.0" }, process }), {
 *   name: "bun",
 *   version: "1.5.0",
 *   nodeVersion: "24.3.0",
 *   nub: false,
 *   window: false,
 * });
 * ```
 *
 * @param globals `globalThis`, or a fake of it.
 * @returns The runtime, or `undefined` if it is none of the known ones.
 * @throws {TypeError} If `globals` is not an object.
 */
export function detectRuntime(globals: object): Runtime | undefined {
  expectType("globals", globals, "object");
  const scope: RuntimeSigns = globals;
  const [name, version] = identify(scope) ?? [];
  if (!name) return undefined;

  const runtime: Runtime = {
    name,
    ...version && { version },
    nub: name === "node" && !!versionOf(scope, "nub"),
    window: !!scope.window,
  };

  // Deno loads its whole Node layer at the first touch of `process`, which takes
  // tens of milliseconds. Only a caller who reads `nodeVersion` pays for that.
  if (scope.Deno && Object.getOwnPropertyDescriptor(scope, "process")?.get) {
    return Object.defineProperty(runtime, "nodeVersion", {
      get: () => versionOf(scope, "node"),
      enumerable: true,
      configurable: true,
    });
  }
  const nodeVersion = versionOf(scope, "node");
  return { ...runtime, ...nodeVersion && { nodeVersion } };
}

function identify(
  scope: RuntimeSigns,
): [name: RuntimeName, version?: string | undefined] | undefined {
  if (scope.Netlify) return ["netlify"];
  if (scope.EdgeRuntime) return ["edge-light"];
  if (scope.navigator?.userAgent === "Cloudflare-Workers") return ["workerd"];
  if (scope.fastly) return ["fastly"];
  if (scope.Deno) return ["deno", scope.Deno.version?.deno];
  if (scope.Bun) return ["bun", scope.Bun.version];

  const node = versionOf(scope, "node");
  if (node) return ["node", node];
  return scope.window || scope.WorkerGlobalScope ? ["browser"] : undefined;
}

function versionOf(
  scope: RuntimeSigns,
  part: "node" | "nub",
): string | undefined {
  return attempt(() => scope.process?.versions?.[part]);
}
