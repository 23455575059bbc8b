import { CI_WORDING, decideCI } from "../detect/_ci.ts";
import { decideContainer, decideSSH, decideWSL } from "../detect/_places.ts";
import { expectHost } from "../internal/_guards.ts";
import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isOff, isOn, isSet, programOf, word } from "../internal/_words.ts";
import { cannotRead } from "./_advice.ts";

/**
 * Whether opening an address will show it to the user, as for a login. Print the
 * address either way. The first rule that matches wins:
 *
 * 1. No, if `BROWSER` is off, a text browser or a program that opens nothing. No, under
 *    `NO_BROWSER` or in CI.
 * 2. Yes, if `BROWSER` names any other program.
 * 3. Over ssh, yes only with `DISPLAY`, and never on macOS or Windows.
 * 4. Yes on macOS, Windows and Android, in WSL outside a container, and with `DISPLAY`
 *    or `WAYLAND_DISPLAY`.
 * 5. Otherwise no.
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
  return decideBrowser(host).value;
}

/** These would take over the terminal that the program is in. */
const TEXT_BROWSERS = /^(www-browser|lynx|w3m|e?links2?|browsh)$/;

/** What people name in order to have no browser. A lone `:` names no program. */
const NO_OPENERS = ["true", "false", "echo", ""];

export function decideBrowser(
  host: Pick<PolicySlice, "env" | "platform" | "probed">,
) {
  const { env, platform } = host;
  if (isOff(env.BROWSER)) return ruling(false, "off", "BROWSER is off");
  // It is a list of commands, split at `:`. The first one is tried first.
  const program = programOf(word(env.BROWSER).split(":").find(Boolean));
  if (TEXT_BROWSERS.test(program)) {
    return ruling(false, "off", "BROWSER is a text browser");
  }
  if (isSet(env.BROWSER) && NO_OPENERS.includes(program)) {
    return ruling(false, "off", "BROWSER is a program that opens nothing");
  }
  if (isOn(env.NO_BROWSER)) return ruling(false, "off", "NO_BROWSER is on");
  const ci = decideCI(host);
  if (ci.value) return ruling(false, "ci", ci);

  // A remote editor sets it to a helper that opens the user's own browser.
  if (isSet(env.BROWSER)) return ruling(true, "shown", "BROWSER");

  const isDesktop = platform === "darwin" || platform === "win32";
  const ssh = decideSSH(host);
  if (ssh.value) {
    // Only X11 is forwarded. Any other browser would open on the remote screen.
    return !isDesktop && isSet(env.DISPLAY)
      ? ruling(true, "shown", "DISPLAY")
      : ruling(false, "ssh", ssh.subject.variable);
  }
  if (isDesktop || platform === "android") return ruling(true, "platform");
  const wsl = decideWSL(host);
  if (wsl.value && !decideContainer(host).value) {
    return ruling(true, "shown", wsl.subject.variable);
  }

  const display = ["DISPLAY", "WAYLAND_DISPLAY"].find((name) =>
    isSet(env[name])
  );
  return display ? ruling(true, "shown", display) : ruling(false, "none");
}

export const BROWSER_WORDING: Wording<typeof decideBrowser> = {
  off: ({ subject }) => `${subject}; remove that variable for a browser.`,
  ci: ({ subject }, host) => reasonFor(subject, CI_WORDING, host),
  shown: ({ subject }) => `${subject} shows that a browser can be opened.`,
  ssh: ({ subject }) =>
    `${subject} shows an ssh session, whose browser would open on the remote screen.`,
  platform: () => "The platform has a browser, and SSH_TTY is not set.",
  none: (_, host) =>
    host.canRead?.("DISPLAY") === false
      ? cannotRead("DISPLAY")
      : "Neither BROWSER, DISPLAY nor WAYLAND_DISPLAY is set.",
};
