// What the user says about colour, by supports-color's flags and by variables.
import type { Env } from "../internal/_words.ts";
import { decideColorInstruction } from "../policy/color_level.ts";
import { hasFlag } from "./_real_host.ts";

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
  const instruction = decideColorInstruction({ env, isTTY: {} });
  return instruction && instruction.value > 0;
}
