// What the reply to XTVERSION says.
import { parseVersion } from "../../detect/_emulator_version.ts";
import type { Probed } from "../../internal/_host.ts";
import { tame } from "../../internal/_words.ts";

/** Libraries that answer in their own name, which says less than the variables. */
const LIBRARIES = ["xterm.js", "libvterm", "libghostty"];

/** Reads `name(version)` or `name version`. */
export function emulatorOf(identity = ""): Probed["emulator"] {
  const [first = "", second] = identity.split(/[ (]/, 2);
  const name = tame(first).toLowerCase();
  if (!name || LIBRARIES.includes(name)) return undefined;
  const version = parseVersion(name, second);
  return { name, ...version && { version } };
}
