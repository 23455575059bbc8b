import { findAll, findMarker, stdinPiped } from "../internal/_markers.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { AgentSlice } from "../internal/_slices.ts";
import { isOn, isYes, tame, text } from "../internal/_words.ts";
import { AGENT_TABLE, type AgentRow, type KnownAgent } from "./_agent_table.ts";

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

/** An agent for each marker that holds, in order of precedence. */
export function findAgents(slice: AgentSlice): Agent[] {
  const found = findAll(AGENT_TABLE, (row) => row.markers, slice);
  const value = text(slice.env.AI_AGENT);
  if (!value) return found;
  const declared = parseDeclared(value);
  return declared.name === "unknown"
    ? [...found, declared]
    : [declared, ...found];
}

/** Whether this is the terminal pane that opencode or Kilo has for people. */
export function isPaneForPeople(slice: AgentSlice): boolean {
  return !stdinPiped(slice) &&
    !!findMarker(["OPENCODE_TERMINAL", "KILO_TERMINAL"], slice);
}

/** Reads `name`, `name@1.2.3` or `name_1-2-3_role`. */
function parseDeclared(value: string): Agent {
  const stamp = /_(\d{1,9}-[^_]*)/.exec(value);
  const [rawName = "", rawVersion = ""] = stamp
    ? [value.slice(0, stamp.index), stamp[1]!.replace(/-/g, ".")]
    : value.split(/(?!^)@/); // a leading @ starts a package's scope
  const name = tame(rawName).toLowerCase();
  const version = tame(rawVersion);

  if (!isOn(name) || isYes(name)) {
    return { name: "unknown", variable: "AI_AGENT" };
  }
  const known = AGENT_TABLE.find((row: AgentRow) => row.alias?.test(name));
  return {
    name: known?.name ?? name,
    variable: "AI_AGENT",
    ...version && { version },
  };
}

export function decideAgent(slice: AgentSlice) {
  const [agent] = findAgents(slice);
  return agent ? ruling(true, "shown", agent) : ruling(false, "none");
}

export const AGENT_WORDING: Wording<typeof decideAgent> = {
  shown: ({ subject }) =>
    `${subject.variable} shows a coding agent (${subject.name}).`,
  none: () => "Neither AI_AGENT nor another variable shows a coding agent.",
};
