// The names of std-env 2, with its answers.
import { isOn, word } from "../internal/_words.ts";
import { host, inBuild } from "./_ci_found.ts";
import { hasTTY } from "./_std_output.ts";
import {
  isDebug,
  isLinux,
  isMacOS,
  isWindows,
  nodeENV,
} from "./_std_process.ts";
import { hasWindow } from "./_std_runtime.ts";

const mode = word(nodeENV) || "development";

/** Whether there is a global `window`. */
export const browser: boolean = hasWindow;
/** Whether `NODE_ENV` is `test`. */
export const test: boolean = mode === "test";
/** Whether `NODE_ENV` is `development`, `dev` or not set. */
export const dev: boolean = mode === "development" || mode === "dev";
/** Whether `NODE_ENV` is `production`. */
export const production: boolean = mode === "production";
/** Whether `DEBUG` is on. */
export const debug: boolean = isDebug;
/** Whether this is a CI build, by ci-info's rule. */
export const ci: boolean = inBuild;
/** Whether stdout is a terminal. */
export const tty: boolean = hasTTY;
/** Whether to keep output brief. */
export const minimal: boolean = isOn(host.env.MINIMAL) || ci || test || !tty;
/** The same. */
export const minimalCLI: boolean = minimal;
/** Whether this is Windows. */
export const windows: boolean = isWindows;
/** Whether this is macOS. */
export const darwin: boolean = isMacOS;
/** Whether this is Linux. */
export const linux: boolean = isLinux;
