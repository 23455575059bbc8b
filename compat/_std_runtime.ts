// std-env's facts about the runtime.
import * as runtimes from "../detect/runtime.ts";
import { globals } from "../internal/_globals.ts";

/** A runtime's name. */
export type RuntimeName =
  | runtimes.RuntimeName
  | (string & Record<never, never>);

/** A runtime. */
export type RuntimeInfo = { name: RuntimeName };

/** Whether this global alone shows a runtime. One runtime may be built on another. */
function shows(name: string): boolean {
  return !!runtimes.detectRuntime({ [name]: globals[name] });
}

const found = runtimes.detectRuntime(globals);

/** The runtime's name, or an empty string. */
export const runtime: RuntimeName = found?.name === "browser"
  ? ""
  : found?.name ?? "";
/** The runtime. */
export const runtimeInfo: RuntimeInfo | undefined = runtime
  ? { name: runtime }
  : undefined;
/** Whether there is a global `window`. */
export const hasWindow: boolean = !!found?.window;
/** The version of Node that this is, or is compatible with. */
export const nodeVersion: string | null = found?.nodeVersion ?? null;
/** Its first number. */
export const nodeMajorVersion: number | null =
  Number(nodeVersion?.split(".")[0]) || null;
/** Whether the runtime is compatible with Node. */
export const isNode: boolean = !!nodeVersion;
/** Whether this is Node under Nub. */
export const isNub: boolean = !!found?.nub;
/** Whether this is Bun. */
export const isBun: boolean = /* @__PURE__ */ shows("Bun");
/** Whether this is Deno, or built on it. */
export const isDeno: boolean = /* @__PURE__ */ shows("Deno");
/** Whether this is Vercel's edge. */
export const isEdgeLight: boolean = /* @__PURE__ */ shows("EdgeRuntime");
/** Whether this is Fastly. */
export const isFastly: boolean = /* @__PURE__ */ shows("fastly");
/** Whether this is Netlify's edge. */
export const isNetlify: boolean = /* @__PURE__ */ shows("Netlify");
/** Whether this is workerd. */
export const isWorkerd: boolean = /* @__PURE__ */ shows("navigator");
