import { CI_WORDING, decideCI } from "../detect/_ci.ts";
import { decideContainer, decideSSH, decideWSL } from "../detect/_places.ts";
import { expectHost } from "../internal/_guards.ts";
import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import { isOff, isOn, isSet, word } from "../internal/_words.ts";
import { cannotRead } from "./_advice.ts";
import type { PolicySlice } from "./types.ts";

/**
 * Whether opening an address will show it to the user, as for a login. Print the
 * address either way. docs/rules.md has the order of precedence.
 *
 * @example A Mac, and the same Mac over ssh
 * ```ts
 * import { canOpenBrowser } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const platform = "darwin";
 * assertEquals(canOpenBrowser({ env: {}, platform }), true);
 * assertEquals(canOpenBrowser({ env: { SSH_TTY: "1" }, platform }), false);
 * ```
 *
 * @param host The environment and the platform.
 * @returns `true` if a browser can be opened.
 */
export function canOpenBrowser(
  host: Pick<PolicySlice, "env" | "platform" | "probed">,
): boolean {
  expectHost(host, "env");
  return decideBrowser(host, decidePlaces(host)).value;
}

/** Where the program runs. */
export function decidePlaces(
  host: Pick<PolicySlice, "env" | "probed">,
  ci: ReturnType<typeof decideCI> = decideCI(host),
) {
  return {
    ci,
    ssh: decideSSH(host),
    wsl: decideWSL(host),
    container: decideContainer(host),
  };
}

export function decideBrowser(
  { env, platform }: Pick<PolicySlice, "env" | "platform">,
  { ci, ssh, wsl, container }: ReturnType<typeof decidePlaces>,
) {
  if (isOff(env.BROWSER)) return ruling(false, "off", "BROWSER is off");
  if (isTextBrowser(word(env.BROWSER))) {
    return ruling(false, "off", "BROWSER is a text browser");
  }
  if (isOn(env.NO_BROWSER)) return ruling(false, "off", "NO_BROWSER is on");
  if (ci.value) return ruling(false, "ci", ci);

  // A remote editor sets it to a helper that opens the user's own browser.
  if (isSet(env.BROWSER)) return ruling(true, "shown", "BROWSER");

  const isDesktop = platform === "darwin" || platform === "win32";
  if (ssh.value) {
    // Only X11 is forwarded. Any other browser would open on the remote screen.
    return !isDesktop && isSet(env.DISPLAY)
      ? ruling(true, "shown", "DISPLAY")
      : ruling(false, "ssh", ssh.subject.variable);
  }
  if (isDesktop) return ruling(true, "platform");
  if (wsl.value && !container.value) {
    return ruling(true, "shown", wsl.subject.variable);
  }

  const display = ["DISPLAY", "WAYLAND_DISPLAY"].find((name) =>
    isSet(env[name])
  );
  return display ? ruling(true, "shown", display) : ruling(false, "none");
}

/** `BROWSER` is a list of commands, split at `:`. The first one is tried first. */
function isTextBrowser(commands: string): boolean {
  const program = commands.split(/[: ]/, 1)[0]!.split("/").at(-1)!;
  return /^(www-browser|lynx|w3m|e?links2?|browsh)$/.test(program);
}

export const BROWSER_WORDING: Wording<typeof decideBrowser> = {
  off: ({ subject }) => `${subject}; unset it for a browser.`,
  ci: ({ subject }, host) => reasonFor(subject, CI_WORDING, host),
  shown: ({ subject }) => `${subject} shows a browser.`,
  ssh: ({ subject }) => `${subject} shows an ssh session.`,
  platform: () => "The platform has a browser, and SSH_TTY is not set.",
  none: (_, host) =>
    host.canRead?.("DISPLAY") === false
      ? cannotRead("DISPLAY")
      : "Neither BROWSER, DISPLAY nor WAYLAND_DISPLAY is set.",
};
