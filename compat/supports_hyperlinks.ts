/**
 * A drop-in for supports-hyperlinks, with the names of versions 1 to 5. Like the
 * original, it reads the environment and the arguments when it is imported.
 *
 * @example Usage
 * ```ts
 * import supportsHyperlinks from "@roundel/terminal/compat/supports-hyperlinks";
 *
 * console.log(supportsHyperlinks.stdout);
 * ```
 *
 * @module
 */
import { hasAbility } from "../detect/_emulator_traits.ts";
import { detectEmulator, type Emulator } from "../detect/emulator.ts";
import { isOn, isSet, word } from "../internal/_words.ts";
import { findAgentOrCI } from "../policy/_agent_or_ci.ts";
import { findScreenReader } from "../policy/_screen_reader.ts";
import { flaggedColor } from "./_color_switches.ts";
import { hasFlag, realHost, streamOf, withUnlisted } from "./_real_host.ts";

/**
 * Whether any stream draws links.
 *
 * @param stream The stream. Without one, the answer is for a terminal.
 * @returns `true` if links are welcome on it.
 */
export function createSupportsHyperlinks(
  stream?: { isTTY?: boolean | undefined },
): boolean {
  if (
    hasFlag(
      "--no-hyperlink",
      "--no-hyperlinks",
      "--hyperlink=false",
      "--hyperlink=never",
    )
  ) return false;
  if (hasFlag("--hyperlink=true", "--hyperlink=always")) return true;

  const host = realHost();
  const { env } = host;
  if (isSet(env.FORCE_HYPERLINK)) return isOn(env.FORCE_HYPERLINK);
  const agentOrCI = findAgentOrCI(host);
  if (agentOrCI === "agent" || findScreenReader(host)) {
    return false;
  }
  // Its log draws links, though it is no terminal.
  if (isOn(env.NETLIFY)) return true;

  // The original takes a refusal of colour for one of links.
  const hasColor = flaggedColor() ??
    (isSet(env.FORCE_COLOR)
      ? isOn(env.FORCE_COLOR)
      : word(env.TERM) !== "dumb");
  if (!hasColor || (stream && !stream.isTTY)) return false;

  const emulator = detectEmulator({ env });
  if (emulator?.name === "windows-terminal") return true;
  return !agentOrCI && !!emulator && drawsLinks(emulator);
}

function drawsLinks(emulator: Emulator): boolean {
  const { name, version = "" } = emulator;
  // The original says yes to these sooner than our table does.
  if (name === "warp" || name === "herdr") return true;
  if (name === "vte" && /^0\.5(0\.[1-9]|[12]\.)/.test(version)) return true;
  return hasAbility(emulator, "links");
}

/** {@linkcode createSupportsHyperlinks}, under its name up to version 3. */
export const supportsHyperlink: typeof createSupportsHyperlinks =
  createSupportsHyperlinks;

/** Whether stdout draws links. */
export const stdout: boolean = createSupportsHyperlinks(streamOf("stdout"));
/** Whether stderr draws links. */
export const stderr: boolean = createSupportsHyperlinks(streamOf("stderr"));

/** All of the above, as one object. */
const all: {
  stdout: boolean;
  stderr: boolean;
  createSupportsHyperlinks: typeof createSupportsHyperlinks;
  supportsHyperlink: typeof createSupportsHyperlinks;
} = withUnlisted({ stdout, stderr }, {
  createSupportsHyperlinks,
  supportsHyperlink,
});
export default all;
