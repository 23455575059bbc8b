/**
 * Which coding agent is running this program, if any. Only what an agent sets
 * on its own commands counts; an editor's terminal or an API key does not.
 *
 * @example An agent, and a person in the same editor
 * ```ts
 * import { isAgent } from "@roundel/terminal/agent";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isAgent({ env: { CURSOR_AGENT: "1" } }), true);
 * assertEquals(isAgent({ env: { CURSOR_TRACE_ID: "1" } }), false);
 * ```
 *
 * @module
 */
import { expectHost } from "../internal/_guards.ts";
import type { AgentSlice } from "../internal/_slices.ts";
import { type Agent, type AgentName, findAgents } from "./_agent_search.ts";

export type { Agent, AgentName, AgentSlice };

/**
 * Finds the coding agent that is running this program. A name in `AI_AGENT` comes
 * first, then each agent's own variables. Editors come last, so that an agent that runs
 * inside one is named.
 *
 * A name or version from `AI_AGENT` is cut to 64 letters, digits, `.`, `_` and
 * `-`. No other variable's value is returned.
 *
 * @example Usage
 * ```ts
 * import { detectAgent } from "@roundel/terminal/agent";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(detectAgent({ env: { AI_AGENT: "claude-code_2-1-220_agent" } }), {
 *   name: "claude",
 *   variable: "AI_AGENT",
 *   version: "2.1.220",
 * });
 * ```
 *
 * @param slice The environment and, if known, which streams are terminals.
 * @returns The agent, or `undefined` if there is none.
 */
export function detectAgent(slice: AgentSlice): Agent | undefined {
  expectHost(slice, "env");
  return findAgents(slice)[0];
}

/**
 * Whether {@linkcode detectAgent} finds an agent.
 *
 * @example Usage
 * ```ts
 * import { isAgent } from "@roundel/terminal/agent";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isAgent({ env: { CLINE_ACTIVE: "true" } }), true);
 * ```
 *
 * @param slice The environment and, if known, which streams are terminals.
 * @returns `true` under a coding agent.
 */
export function isAgent(slice: AgentSlice): boolean {
  return !!detectAgent(slice);
}
