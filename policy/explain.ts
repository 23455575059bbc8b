import { type Agent, detectAgent } from "../detect/agent.ts";
import { detectProvider, type Provider } from "../detect/provider.ts";
import type { Glyphs } from "../terminal.ts";
import { explainInteractive, explainUnicode } from "./_trace.ts";
import { audience } from "./audience.ts";
import { explainCanAnimate } from "./can_animate.ts";
import { type Charset, explainCharset } from "./charset.ts";
import { type ColorLevel, explainColorLevel } from "./color_level.ts";
import { explainOutputMode, type OutputMode } from "./output_mode.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

/** Every answer with its reason. Safe for `JSON.stringify`, and to share. */
export interface Explanation {
  /** Whether anybody is there to type, by the root entry's rule. */
  interactive: Decision<boolean>;
  /** Whether the terminal can draw Unicode, by the root entry's rule. */
  unicode: Decision<boolean>;
  /** Whether a question will reach a person. */
  canAsk: Decision<boolean>;
  /** How to present output. */
  outputMode: Decision<OutputMode>;
  /** How much colour to use. */
  colorLevel: Decision<ColorLevel>;
  /** Which symbols to draw with. */
  charset: Decision<Charset>;
  /** Whether the output may move. */
  canAnimate: Decision<boolean>;
  /** The coding agent, if there is one. */
  agent: Agent | null;
  /** The CI service or hosting platform, if there is one. */
  provider: Provider | null;
}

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
 *   reason: "CI shows a CI build; set FORCE_TTY=1 if a person is there.",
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
  const { kind, reason } = audience(host, options);
  return {
    interactive: explainInteractive(host),
    unicode: explainUnicode(host),
    canAsk: { value: kind === "person", reason },
    outputMode: explainOutputMode(host, options),
    colorLevel: explainColorLevel(host, options),
    charset: explainCharset(host),
    canAnimate: explainCanAnimate(host, options),
    agent: detectAgent(host) ?? null,
    provider: detectProvider(host) ?? null,
  };
}
