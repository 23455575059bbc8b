import type { PolicySlice } from "../internal/_slices.ts";
import { isOn } from "../internal/_words.ts";

/** The flag or the variable that says that a screen reader is in use, if one does. */
export function findScreenReader(
  { env, choices }: Pick<PolicySlice, "env" | "choices">,
): string | undefined {
  if (choices?.accessible) return "--accessible";
  return [
    "ACCESSIBLE",
    "CLI_ACCESSIBLE",
    "INK_SCREEN_READER",
    "GH_ACCESSIBLE_PROMPTER",
    "CLAUDE_AX_SCREEN_READER",
  ]
    .find((name) => isOn(env[name]));
}
