// std-env's facts about the process and its variables.
import * as flags from "../detect/flags.ts";
import { globals } from "../internal/_globals.ts";
import { realHost } from "./_real_host.ts";

/** Part of Node's `process`, in a project that has Node's types. */
export type Process =
  // dnt-shim-ignore
  typeof globalThis extends { process: infer Whole } ? Partial<Whole> : object;

const host = realHost();

/** The environment variables. */
export const env: Record<string, string | undefined> = globals.process?.env ??
  host.env;
/** The runtime's `process`, or a stand-in with only `env`. */
export const process: Process = (globals.process ?? { env }) as Process;
/** `NODE_ENV`. */
export const nodeENV: string | undefined = host.env.NODE_ENV || undefined;
/** The operating system, as `process.platform` spells it. */
export const platform: string = host.platform ?? "";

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
