/**
 * A drop-in for std-env, over this package's detectors. Like the original, it
 * reads the environment when it is imported.
 *
 * @example Usage
 * ```ts
 * import { isAgent, isCI } from "@roundel/terminal/compat/std-env";
 *
 * console.log(isAgent, isCI);
 * ```
 *
 * @module
 */
import { currentHost } from "../adapters/mod.ts";
import * as agents from "../detect/agent.ts";
import * as flags from "../detect/flags.ts";
import * as providers from "../detect/provider.ts";
import * as runtimes from "../detect/runtime.ts";
import * as policy from "../policy/mod.ts";
import { globals } from "./_runtime.ts";

/** A coding agent's name. */
export type AgentName = agents.AgentName;
/** A provider's name. */
export type ProviderName = providers.ProviderName;
/** A runtime's name. */
export type RuntimeName =
  | runtimes.RuntimeName
  | (string & Record<never, never>);

/** A coding agent, or an empty object for none. */
export type AgentInfo = { name?: AgentName };
/** A provider, with an empty name for none. */
export type ProviderInfo = {
  name: ProviderName;
  ci?: boolean;
  // deno-lint-ignore no-explicit-any
  [meta: string]: any;
};
/** A runtime. */
export type RuntimeInfo = { name: RuntimeName };

/** Part of Node's `process`, in a project that has Node's types. */
export type Process =
  // dnt-shim-ignore
  typeof globalThis extends { process: infer Whole } ? Partial<Whole> : object;

/**
 * Looks for a coding agent now.
 *
 * @returns The agent.
 */
export function detectAgent(): AgentInfo {
  const name = agents.detectAgent(currentHost())?.name;
  return name ? { name } : {};
}

/**
 * Looks for a provider now.
 *
 * @returns The provider.
 */
export function detectProvider(): ProviderInfo {
  const { name = "", ci = false } = providers.detectProvider(currentHost()) ??
    {};
  return { name, ci };
}

/** Whether this global alone shows a runtime. One runtime may be built on another. */
function shows(name: string): boolean {
  return !!runtimes.detectRuntime({ [name]: globals[name] });
}

const host = currentHost();
const found = runtimes.detectRuntime(globals);

/** The environment variables. */
export const env: Record<string, string | undefined> = host.env;
/** The runtime's `process`, or a stand-in with only `env`. */
export const process: Process = (globals.process ?? { env }) as Process;
/** `NODE_ENV`. */
export const nodeENV: string | undefined = env.NODE_ENV || undefined;
/** The operating system, as `process.platform` spells it. */
export const platform: string = host.platform ?? "";
/** Whether stdout is a terminal. */
export const hasTTY: boolean = host.isTTY.stdout;
/** Whether colour is welcome on stdout. */
export const isColorSupported: boolean = policy.colorLevel(host) > 0;
/** Whether to keep output brief. */
export const isMinimal: boolean = policy.isMinimal(host);

/** Whether `DEBUG` is on. */
export const isDebug: boolean = flags.isDebug(host);
/** Whether this is a test run. */
export const isTest: boolean = flags.isTest(host);
/** Whether this is production. */
export const isProduction: boolean = flags.isProduction(host);
/** Whether this is development. */
export const isDevelopment: boolean = flags.isDevelopment(host);
/** Whether this is Windows. */
export const isWindows: boolean = flags.isWindows(host);
/** Whether this is Linux. */
export const isLinux: boolean = flags.isLinux(host);
/** Whether this is macOS. */
export const isMacOS: boolean = flags.isMacOS(host);

/** The coding agent at import. */
export const agentInfo: AgentInfo = detectAgent();
/** Its name. */
export const agent: AgentName | undefined = agentInfo.name;
/** Whether there is one. */
export const isAgent: boolean = !!agent;

/** The provider at import. */
export const providerInfo: ProviderInfo = detectProvider();
/** Its name, or an empty string. */
export const provider: ProviderName = providerInfo.name;
/** Whether this is a CI build. */
export const isCI: boolean = providers.isCI(host);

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
export const isBun: boolean = shows("Bun");
/** Whether this is Deno, or built on it. */
export const isDeno: boolean = shows("Deno");
/** Whether this is Vercel's edge. */
export const isEdgeLight: boolean = shows("EdgeRuntime");
/** Whether this is Fastly. */
export const isFastly: boolean = shows("fastly");
/** Whether this is Netlify's edge. */
export const isNetlify: boolean = shows("Netlify");
/** Whether this is workerd. */
export const isWorkerd: boolean = shows("navigator");
