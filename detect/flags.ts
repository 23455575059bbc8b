/**
 * Small facts: the mode, the platform, and whether this is ssh, WSL or a container. The modes use
 * std-env's variables, except that `0`, `false`, `no` and their like mean off.
 *
 * @example Usage
 * ```ts
 * import { isDebug, isWindows } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * const host = { env: { DEBUG: "0" }, platform: "win32" };
 * assertEquals([isDebug(host), isWindows(host)], [false, true]);
 * ```
 *
 * @module
 */
import { expectHost } from "../internal/_guards.ts";
import { isOn, word } from "../internal/_words.ts";
import { decideContainer, decideSSH, decideWSL } from "./_places.ts";

/**
 * Whether `DEBUG` is on.
 *
 * @example Usage
 * ```ts
 * import { isDebug } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isDebug({ env: { DEBUG: "app:*" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` if debugging output is wanted.
 */
export function isDebug(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  return isOn(slice.env.DEBUG);
}

/**
 * Whether `NODE_ENV` is `test`, or `TEST` is on.
 *
 * @example Usage
 * ```ts
 * import { isTest } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isTest({ env: { NODE_ENV: "test" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` in a test run.
 */
export function isTest(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  const { env } = slice;
  return word(env.NODE_ENV) === "test" || isOn(env.TEST);
}

/**
 * Whether `NODE_ENV` or `MODE` is `production`.
 *
 * @example Usage
 * ```ts
 * import { isProduction } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isProduction({ env: { MODE: "production" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` in production.
 */
export function isProduction(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  const { env } = slice;
  return word(env.NODE_ENV) === "production" || word(env.MODE) === "production";
}

/**
 * Whether `NODE_ENV` is `dev` or `development`, or `MODE` is `development`.
 *
 * @example Usage
 * ```ts
 * import { isDevelopment } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isDevelopment({ env: { NODE_ENV: "dev" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` in development.
 */
export function isDevelopment(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  const { env } = slice;
  return word(env.NODE_ENV) === "dev" || word(env.NODE_ENV) === "development" ||
    word(env.MODE) === "development";
}

/**
 * Whether the platform is `win32`.
 *
 * @example Usage
 * ```ts
 * import { isWindows } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isWindows({ platform: "win32" }), true);
 * ```
 *
 * @param slice The platform, as `process.platform` spells it.
 * @returns `true` on Windows.
 */
export function isWindows(
  slice: { platform?: string | undefined },
): boolean {
  expectHost(slice);
  return slice.platform === "win32";
}

/**
 * Whether the platform is `linux`.
 *
 * @example Usage
 * ```ts
 * import { isLinux } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isLinux({ platform: "linux" }), true);
 * ```
 *
 * @param slice The platform, as `process.platform` spells it.
 * @returns `true` on Linux.
 */
export function isLinux(
  slice: { platform?: string | undefined },
): boolean {
  expectHost(slice);
  return slice.platform === "linux";
}

/**
 * Whether the platform is `darwin`.
 *
 * @example Usage
 * ```ts
 * import { isMacOS } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isMacOS({ platform: "darwin" }), true);
 * ```
 *
 * @param slice The platform, as `process.platform` spells it.
 * @returns `true` on macOS.
 */
export function isMacOS(
  slice: { platform?: string | undefined },
): boolean {
  expectHost(slice);
  return slice.platform === "darwin";
}

/**
 * Whether this is an ssh or mosh session. Inside tmux the variables may be stale.
 *
 * @example Usage
 * ```ts
 * import { isSSH } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isSSH({ env: { SSH_TTY: "/dev/pts/0" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` over ssh.
 */
export function isSSH(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  return decideSSH(slice).value;
}

/**
 * Whether this is the Windows Subsystem for Linux.
 *
 * @example Usage
 * ```ts
 * import { isWSL } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isWSL({ env: { WSL_DISTRO_NAME: "Debian" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` in WSL.
 */
export function isWSL(
  slice: { env: Record<string, string | undefined> },
): boolean {
  expectHost(slice, "env");
  return decideWSL(slice).value;
}

/**
 * Whether this is a container. Plain Docker sets no variable, so only the probe
 * finds that.
 *
 * @example Usage
 * ```ts
 * import { isContainer } from "@roundel/terminal/flags";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isContainer({ env: { container: "podman" } }), true);
 * ```
 *
 * @param slice The environment.
 * @returns `true` in a container.
 */
export function isContainer(
  slice: {
    env: Record<string, string | undefined>;
    probed?: { container?: boolean } | undefined;
  },
): boolean {
  expectHost(slice, "env");
  return decideContainer(slice).value;
}
