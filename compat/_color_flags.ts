import { findFlag } from "./_runtime.ts";

/**
 * supports-color's flags, as `withFlags` spells them. There a refusal wins, then
 * the highest level, whatever their order.
 */
export function colorFlags(): string[] {
  const flag = findFlag(
    ...["--no-color", "--no-colors", "--color=false", "--color=never"],
    ...["--color=16m", "--color=full", "--color=truecolor", "--color=256"],
    ...["--color", "--colors", "--color=true", "--color=always"],
  );
  return flag ? [flag.replace("colors", "color")] : [];
}
