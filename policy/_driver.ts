// Who drives this program, as far as the environment tells. Both the audience and
// the output mode turn on it.
import { findAgents } from "../detect/_agent_search.ts";
import { CI_VARIABLE, declaredCI } from "../detect/_ci.ts";
import { findProviders } from "../detect/_provider_search.ts";
import type { Agent } from "../detect/agent.ts";
import type { Provider } from "../detect/provider.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import { isYes } from "../internal/_words.ts";
import { adviseUnsetting } from "./_advice.ts";
import type { PolicySlice } from "./types.ts";

export type Driver = ReturnType<typeof decideDriver>;

/** Whether the user has said that a person is there. */
export function isForced({ env }: PolicySlice): boolean {
  return isYes(env.FORCE_TTY);
}

/** `found` spares a second search of the tables. */
export function decideDriver(
  host: PolicySlice,
  found?: { agents: Agent[]; providers: Provider[] },
) {
  if (isForced(host)) {
    return ruling("person", "forced", cause(["FORCE_TTY"]));
  }

  const agents = found?.agents ?? findAgents(host);
  if (agents[0]) {
    const variables = agents.map(({ variable }) => variable);
    return ruling("agent", "agent", cause(variables, agents[0].name));
  }

  const providers = found?.providers ?? findProviders(host);
  const variables = providers.filter(({ ci }) => ci)
    .map(({ variable }) => variable);
  if (declaredCI(host.env)) variables.push(CI_VARIABLE);
  if (variables[0]) {
    return ruling("ci", "ci", cause(variables, providers[0]?.name));
  }
  return ruling(undefined, "none", cause([]));
}

/** Every variable that shows the driver, the deciding one first, and its name. */
function cause(variables: string[], name?: string) {
  return { variables, name };
}

export const DRIVER_WORDING: Wording<typeof decideDriver> = {
  forced: () => "FORCE_TTY says that a person is there.",
  agent: ({ subject: { name, variables } }) =>
    `${variables[0]} shows a coding agent (${name}); ${
      adviseUnsetting(variables)
    } if a person is there.`,
  ci: ({ subject: { variables } }) =>
    `${variables[0]} shows a CI build; ${
      adviseUnsetting(variables)
    } if a person is there.`,
  none: () => "No agent or CI build shows.",
};
