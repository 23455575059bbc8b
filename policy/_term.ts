import type { PolicySlice } from "../internal/_slices.ts";
import { word } from "../internal/_words.ts";

/**
 * What is wrong with `TERM`, if the terminal takes no escape sequences. An IDE's
 * console has none at all; a Windows console has none either, and takes them.
 */
export function findDumb(
  host: Pick<PolicySlice, "env" | "platform" | "canRead">,
): "dumb" | "not set" | undefined {
  const term = word(host.env.TERM);
  if (term === "dumb") return "dumb";
  const needsTerm = !!host.platform && host.platform !== "win32";
  if (!term && needsTerm && host.canRead?.("TERM") !== false) return "not set";
}
