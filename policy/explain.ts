import type { PolicySlice } from "../internal/_slices.ts";
import type { Glyphs } from "../terminal.ts";
import { DECISIONS, DETECTORS, type Explanation } from "./_decisions.ts";
import type { PolicyOptions } from "./types.ts";

/**
 * Every answer, with its reason. Each comes from the code that the function of
 * the same name runs, so the two cannot disagree. Reasons name variables and
 * never quote them.
 *
 * @example Tell the user why there was no prompt
 * ```ts
 * import { explain } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const host = { env: { CI: "true" }, isTTY: { stdin: true, stderr: true } };
 * assertEquals(explain(host).canAsk, {
 *   value: false,
 *   reason: "CI shows a CI build; remove the variable CI if a person is there.",
 * });
 * ```
 *
 * @param host The environment, the platform and the streams.
 * @param options Passed to each decision, which keeps its own default stream.
 * @returns The answers.
 * @throws {TypeError} If an option is wrong.
 */
export function explain(
  host: PolicySlice & Glyphs,
  options?: PolicyOptions,
): Explanation {
  return Object.fromEntries([
    ...Object.entries(DECISIONS)
      .map(([name, { explain }]) => [name, explain(host, options)]),
    ...Object.entries(DETECTORS)
      .map(([name, detect]) => [name, detect(host) ?? null]),
  ]);
}
