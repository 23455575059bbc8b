import { hasAbility } from "../detect/_emulator_traits.ts";
import { detectEmulator } from "../detect/emulator.ts";
import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isOff, isOn } from "../internal/_words.ts";
import { adviseSetting } from "./_advice.ts";
import { checkArguments, type Request } from "./_request.ts";
import { decideMode, MODE_WORDING } from "./output_mode.ts";
import type { PolicyOptions } from "./types.ts";

/**
 * Whether an OSC 8 link will be drawn as a link. Where it is not, print the
 * address. The first rule that matches wins:
 *
 * 1. No, under `--json`.
 * 2. `FORCE_HYPERLINK` decides, if it is set.
 * 3. No, unless the output mode is `rich`.
 * 4. Yes, if the terminal draws links by default, at its version. In tmux, the probe
 *    must have found that every attached terminal does.
 *
 * @example Usage
 * ```ts
 * import { canHyperlink } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(canHyperlink({ env: { TERM: "foot" }, isTTY }), true);
 * assertEquals(canHyperlink({ env: { TERM: "xterm" }, isTTY }), false);
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns `true` if links are welcome.
 * @throws {TypeError} If an option is wrong.
 */
export function canHyperlink(
  host: PolicySlice,
  options?: PolicyOptions,
): boolean {
  return decideHyperlink(host, checkArguments(host, options)).value;
}

export function decideHyperlink(host: PolicySlice, request: Request) {
  const { env } = host;
  const mode = decideMode(host, request);
  if (mode.value === "json") return ruling(false, "mode", mode);
  if (isOn(env.FORCE_HYPERLINK)) return ruling(true, "on");
  if (isOff(env.FORCE_HYPERLINK)) return ruling(false, "off");
  if (mode.value !== "rich") return ruling(false, "mode", mode);

  const emulator = detectEmulator(host);
  if (emulator?.name === "tmux" && host.probed?.abilities?.includes("links")) {
    return ruling(true, "tmux");
  }
  return emulator && hasAbility(emulator, "links")
    ? ruling(true, "shown", emulator)
    : ruling(false, "none");
}

export const HYPERLINK_WORDING: Wording<typeof decideHyperlink> = {
  mode: ({ subject }, host) => reasonFor(subject, MODE_WORDING, host),
  on: () => "FORCE_HYPERLINK is on.",
  off: () => "FORCE_HYPERLINK is off; remove that variable for links.",
  tmux: () => "The probe shows that tmux passes links on to its terminal.",
  shown: ({ subject }) =>
    `${
      subject.variable ?? "The probe"
    } shows a terminal that draws links (${subject.name}).`,
  none: (_, host) =>
    `TERM and similar variables name no terminal that draws links; ${
      adviseSetting(host, "FORCE_HYPERLINK")
    } for links.`,
};
