// The variables by which other programs learn of a user's choices about output. Both
// `childEnv` and /apply set them.
import type { PolicySlice } from "../internal/_slices.ts";
import type { Env } from "../internal/_words.ts";
import { findScreenReader } from "./_screen_reader.ts";
import { decideColorInstruction, isForcedOff } from "./color_level.ts";

/** What says that a flag or a variable refuses colour, or forces it. */
export function colorSwitches(host: PolicySlice): Env {
  const instruction = decideColorInstruction(host);
  if (!instruction) return {};
  const { value } = instruction;
  if (value > 0) {
    return {
      FORCE_COLOR: `${value}`,
      NO_COLOR: undefined,
      NODE_DISABLE_COLORS: undefined,
    };
  }
  // A user's own FORCE_COLOR=0 stays, as it is all that chalk 5 obeys. We add none,
  // since to Deno and picocolors any value means colour.
  return {
    NO_COLOR: "1",
    ...!isForcedOff(host.env) && { FORCE_COLOR: undefined },
  };
}

/** What says that a screen reader is in use, to clack and to Ink. */
export function readerSwitches(host: PolicySlice): Env {
  return findScreenReader(host)
    ? { ACCESSIBLE: "1", INK_SCREEN_READER: "true" }
    : {};
}
