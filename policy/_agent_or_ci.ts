// Whether a coding agent or a CI build runs this program, by the environment and the
// probe. Both the audience and the output mode depend on it.
import {
  type Agent,
  findAgents,
  isPaneForPeople,
} from "../detect/_agent_search.ts";
import { findBuild } from "../detect/_ci.ts";
import { settersOf } from "../detect/_program_table.ts";
import { stdinPiped } from "../internal/_markers.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isSet, isYes, word } from "../internal/_words.ts";
import { adviseRemoving } from "./_advice.ts";

/** Whether the user has said that a person is there. */
export function isForced({ env }: PolicySlice): boolean {
  const force = env.FORCE_TTY;
  // Vitest gives its workers this value whenever its own stdout is a terminal.
  return isYes(force) && !(isSet(env.VITEST) && word(force) === "true");
}

/** Which of the two runs this program, if either does. `FORCE_TTY` says that neither does. */
export function findAgentOrCI(host: PolicySlice): "agent" | "ci" | undefined {
  const { value } = decideAgentOrCI(host);
  return value === "person" ? undefined : value;
}

export function decideAgentOrCI(host: PolicySlice) {
  if (isForced(host)) {
    return ruling("person", "on", cause([{ variable: "FORCE_TTY" }]));
  }

  const agents = findAgents(host).filter((agent) => !isInherited(agent, host));

  // The nearest ancestor names the inner agent; the markers may name an outer one.
  const ancestor = host.probed?.agent;
  if (ancestor && !ancestor.sameTerminal && !isPaneForPeople(host)) {
    const own = agents.filter(({ name }) => name === ancestor.name);
    return ruling("agent", "probed", cause(own, ancestor.name));
  }
  if (agents[0]) return ruling("agent", "agent", cause(agents, agents[0].name));

  const { markers, provider } = findBuild(host);
  if (markers[0]) return ruling("ci", "ci", cause(markers, provider?.name));
  return ruling(undefined, "none", cause([]));
}

/**
 * Whether the probe has shown a variable to be only inherited. An editor's agent has a
 * terminal that answers and no ancestor to find, so its markers never are.
 */
function isInherited(marker: Agent, host: PolicySlice): boolean {
  const { agent, attended } = host.probed ?? {};
  if (agent === null) return !!attended && settersOf(marker).length > 0;
  // The editor that a person opened from that very program.
  return !!agent?.sameTerminal && !stdinPiped(host) &&
    settersOf(marker).includes(agent.name);
}

/** Every variable that shows the agent or the build, the deciding one first, and its name. */
function cause(markers: { variable: string }[], name?: string) {
  return { variables: markers.map(({ variable }) => variable), name };
}

export const AGENT_OR_CI_WORDING: Wording<typeof decideAgentOrCI> = {
  on: () => "FORCE_TTY says that a person is there.",
  probed: ({ subject }) =>
    `The probe shows that a coding agent (${subject.name}) started this program; start it in a terminal of your own if a person is there.`,
  agent: ({ subject: { name, variables } }) =>
    `${variables[0]} shows a coding agent (${name}); ${
      adviseRemoving(variables)
    } if a person is there.`,
  ci: ({ subject: { variables } }) =>
    `${variables[0]} shows a CI build; ${
      adviseRemoving(variables)
    } if a person is there.`,
  none: () => "No coding agent or CI build was detected.",
};
