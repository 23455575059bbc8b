import { checkArguments } from "./_arguments.ts";
import { findScreenReader } from "./_screen_reader.ts";
import { audience } from "./audience.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

/** How to present output. Only `rich` may move the cursor and redraw. */
export type OutputMode = "json" | "accessible" | "plain" | "rich";

/**
 * How to present output. The first match wins.
 *
 * 1. The `json` option: `json`.
 * 2. `ACCESSIBLE`, `CLI_ACCESSIBLE` or `INK_SCREEN_READER` is on: `accessible`.
 * 3. The stream is no terminal, `TERM` is `dumb`, or (unless `FORCE_TTY=1`) an
 *    agent or a CI build is there: `plain`.
 * 4. `rich`.
 *
 * @example Usage
 * ```ts
 * import { outputMode } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdout: true };
 * assertEquals(outputMode({ env: {}, isTTY }), "rich");
 * assertEquals(outputMode({ env: { ACCESSIBLE: "1" }, isTTY }), "accessible");
 * ```
 *
 * @param host The environment and the streams.
 * @param options The stream, stdout by default, and whether JSON was asked for.
 * @returns The mode.
 * @throws {TypeError} If an option is wrong.
 */
export function outputMode(
  host: PolicySlice,
  options?: PolicyOptions,
): OutputMode {
  return explainOutputMode(host, options).value;
}

/** {@linkcode outputMode}, with its reason. */
export function explainOutputMode(
  host: PolicySlice,
  options?: PolicyOptions,
): Decision<OutputMode> {
  const { stream, json } = checkArguments(host, options);
  if (json) {
    return {
      value: "json",
      reason: "The json option is on; drop it to allow redrawing.",
    };
  }

  const reader = findScreenReader(host.env);
  if (reader) {
    return {
      value: "accessible",
      reason: `${reader} shows a screen reader; unset it to allow redrawing.`,
    };
  }

  if (!host.isTTY[stream]) {
    return {
      value: "plain",
      reason: `${stream} is not a terminal; send it to one to allow redrawing.`,
    };
  }
  if (host.env.TERM === "dumb") {
    return {
      value: "plain",
      reason:
        "TERM is dumb; set TERM to your terminal's type to allow redrawing.",
    };
  }
  const { kind, reason } = audience(host);
  if (kind === "agent" || kind === "ci") return { value: "plain", reason };

  return {
    value: "rich",
    reason: `${stream} is a terminal that may be redrawn.`,
  };
}
