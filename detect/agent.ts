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
import { AGENT_TABLE, type KnownAgent, NO_TERMINAL } from "./_agent_table.ts";
import { findRow } from "./_markers.ts";

/** A known agent's name, or whatever else `AI_AGENT` says. */
export type AgentName =
  | KnownAgent
  | "unknown"
  | (string & Record<never, never>);

/** A coding agent that was found. */
export interface Agent {
  /** Its canonical name, or `unknown` if nothing names it. */
  name: AgentName;
  /** The variable that gave it away. */
  variable: string;
  /** Its version, if `AI_AGENT` carries one. */
  version?: string;
}

/** What {@linkcode detectAgent} reads. */
export interface AgentSlice {
  /** The environment variables. */
  env: Record<string, string | undefined>;
  /** Some markers count only without a terminal, and need this to match. */
  isTTY?: {
    stdin?: boolean | undefined;
    stdout?: boolean | undefined;
    stderr?: boolean | undefined;
  } | undefined;
}

/**
 * Finds the coding agent that is running this program.
 *
 * 1. `AI_AGENT`, if it names one.
 * 2. The markers of agents, then of editors.
 * 3. `unknown`, if `AI_AGENT` is set and names nobody.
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
export function detectAgent(
  { env, isTTY = {} }: AgentSlice,
): Agent | undefined {
  const declared = env.AI_AGENT ? parseDeclared(env.AI_AGENT) : undefined;
  if (declared && declared.name !== "unknown") return declared;

  return findRow(AGENT_TABLE, (name) => {
    if (name !== "stdin" && name !== "stdout") return env[name];
    if (name in isTTY) return isTTY[name] ? "1" : NO_TERMINAL;
  }) ?? declared;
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

/** Reads `name`, `name@1.2.3` or `name_1-2-3_role`. */
function parseDeclared(value: string): Agent {
  const stamp = /_(\d{1,9}-[^_]*)/.exec(value);
  const [rawName = "", rawVersion = ""] = stamp
    ? [value.slice(0, stamp.index), stamp[1]!.replace(/-/g, ".")]
    : value.split(/(?!^)@/); // a leading @ starts a package's scope
  const name = sanitize(rawName).toLowerCase();
  const version = sanitize(rawVersion);

  if (/^(|0|1|false|true)$/.test(name)) {
    return { name: "unknown", variable: "AI_AGENT" };
  }
  return {
    name,
    variable: "AI_AGENT",
    // The table knows the canonical names.
    ...findRow(AGENT_TABLE, (key) => key === "AI_AGENT" ? name : undefined),
    ...version && { version },
  };
}

function sanitize(text: string): string {
  return text.replace(/[^\w.-]/g, "").slice(0, 64);
}
