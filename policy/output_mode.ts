import { findRunner } from "../detect/_runner_table.ts";
import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { adviseConnecting } from "./_advice.ts";
import { AGENT_OR_CI_WORDING, decideAgentOrCI } from "./_agent_or_ci.ts";
import { checkArguments, type Request, type Stream } from "./_request.ts";
import { findScreenReader } from "./_screen_reader.ts";
import { findDumb } from "./_term.ts";
import type { PolicyOptions } from "./types.ts";

/** How to present output. Only `rich` may move the cursor and redraw. */
export type OutputMode = "json" | "accessible" | "plain" | "rich";

/**
 * How to present output. The first rule that matches wins:
 *
 * 1. `--json` gives `json`.
 * 2. `--accessible`, or a screen reader's variable such as `ACCESSIBLE`, gives `accessible`.
 * 3. A stream that is redirected, is a dumb terminal or has 0 columns gives `plain`.
 * 4. So does a coding agent, a CI build, or a task runner that does not forward keys.
 * 5. Otherwise it is `rich`.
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
  return decideMode(host, checkArguments(host, options)).value;
}

export function decideMode(host: PolicySlice, { stream, json }: Request) {
  if (json) return ruling("json", "json", json);

  const reader = findScreenReader(host);
  if (reader) return ruling("accessible", "reader", reader);
  return decideWatched(host, stream);
}

/** The mode as it would be with no screen reader, for what draws nothing. */
export function decideUndrawnMode(
  host: PolicySlice,
  { stream, json }: Request,
) {
  return json ? ruling("json", "json", json) : decideWatched(host, stream);
}

/** Whether the stream is a terminal that a person watches. */
function decideWatched(host: PolicySlice, stream: Stream) {
  if (!host.isTTY[stream]) return ruling("plain", "piped", stream);
  const dumb = findDumb(host);
  if (dumb) return ruling("plain", "dumb", dumb);

  // A spinner that wraps its line to 0 columns never ends.
  if (host.size?.(stream)?.columns === 0) {
    return ruling("plain", "columns", stream);
  }

  const agentOrCI = decideAgentOrCI(host);
  if (agentOrCI.value === "agent" || agentOrCI.value === "ci") {
    return ruling("plain", "agentOrCI", agentOrCI);
  }
  const runner = findRunner(host, "keepsKeys");
  if (runner) return ruling("plain", "runner", runner);
  return ruling("rich", "terminal", stream);
}

export const MODE_WORDING: Wording<typeof decideMode> = {
  json: ({ subject }) => `${subject} is on; remove it to allow redrawing.`,
  reader: ({ subject }) =>
    `${subject} shows a screen reader; remove ${
      subject.startsWith("--") ? "it" : "that variable"
    } to allow redrawing.`,
  piped: ({ subject }, host) =>
    `${subject} is not a terminal; ${
      adviseConnecting(host)
    } to allow redrawing.`,
  dumb: ({ subject }) =>
    `TERM is ${subject}; set TERM to your terminal's type to allow redrawing.`,
  columns: ({ subject }) =>
    `${subject} reports 0 columns; run stty cols 80 to allow redrawing.`,
  agentOrCI: ({ subject }, host) =>
    reasonFor(subject, AGENT_OR_CI_WORDING, host),
  runner: ({ subject: { name, variable } }) =>
    `${variable} shows a runner that relays the output (${name}); run it directly in a terminal to allow redrawing.`,
  terminal: ({ subject }) => `${subject} is a terminal that allows redrawing.`,
};
