import { type Env, isOn } from "../internal/_words.ts";

/** The variable that says that a screen reader is in use, if one does. */
export function findScreenReader(env: Env): string | undefined {
  return [
    "ACCESSIBLE",
    "CLI_ACCESSIBLE",
    "INK_SCREEN_READER",
    "GH_ACCESSIBLE_PROMPTER",
    "CLAUDE_AX_SCREEN_READER",
  ]
    .find((name) => isOn(env[name]));
}
