// What the user says about colour, by supports-color's flags and by variables.
import { colorLevel } from "../policy/mod.ts";
import { changed, type Env } from "../internal/_words.ts";
import { hasFlag } from "./_runtime.ts";

/** `true` forces colour, `false` refuses it, and a number is a level. */
export type Instruction = boolean | 2 | 3 | undefined;

/** A refusal wins, and then the highest level, whatever their order. */
export function flaggedColor(): Instruction {
  if (hasFlag("--no-color", "--no-colors", "--color=false", "--color=never")) {
    return false;
  }
  if (hasFlag("--color=16m", "--color=full", "--color=truecolor")) return 3;
  if (hasFlag("--color=256")) return 2;
  return hasFlag("--color", "--colors", "--color=true", "--color=always") ||
    undefined;
}

/** What `NO_COLOR`, `FORCE_COLOR` and their kin say, if anything. */
export function switchedColor(env: Env): boolean | undefined {
  const hasColor = (stdout: boolean) =>
    colorLevel({ env: changed(env, { TERM: "xterm" }), isTTY: { stdout } }) > 0;
  return hasColor(true) && (hasColor(false) || undefined);
}
