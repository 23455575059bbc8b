// std-env's facts about coding agents.
import * as agents from "../detect/agent.ts";
import { realHost } from "./_real_host.ts";

/** A coding agent's name. */
export type AgentName = agents.AgentName;
/** A coding agent, or an empty object for none. */
export type AgentInfo = { name?: AgentName };

/**
 * Looks for a coding agent now.
 *
 * @returns The agent.
 */
export function detectAgent(): AgentInfo {
  const name = agents.detectAgent(realHost())?.name;
  return name ? { name } : {};
}

/** The coding agent at import. */
export const agentInfo: AgentInfo = detectAgent();
/** Its name. */
export const agent: AgentName | undefined = agentInfo.name;
/** Whether there is one. */
export const isAgent: boolean = !!agent;
