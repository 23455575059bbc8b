import type { PolicySlice } from "../internal/_slices.ts";
import { isOn } from "../internal/_words.ts";

/** The flag that forbids questions, or the variable by which a parent has passed it on. */
export function findNoInput(
  { env, choices }: PolicySlice,
): "--no-input" | "ROUNDEL_NO_INPUT" | undefined {
  if (choices?.input === false) return "--no-input";
  if (isOn(env.ROUNDEL_NO_INPUT)) return "ROUNDEL_NO_INPUT";
}
