// Who drives this program, as far as the environment tells. Both the audience and
// the output mode turn on it.
import { findAgents } from "../detect/_agent_search.ts";
import { CI_VARIABLE, declaredCI } from "../detect/_ci.ts";
import { findProviders } from "../detect/_provider_search.ts";
import type { Agent } from "../detect/agent.ts";
import type { Provider } from "../detect/provider.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "./types.ts";

export type Driver = ReturnType<typeof decideDriver>;

/** Whether the user has said that a person is there. */
export function isForced({ env }: PolicySlice): boolean {
  return env.FORCE_TTY === "1";
}

/** `found` spares a second search of the tables. */
export function decideDriver(
  host: PolicySlice,
  found?: { agents: Agent[]; providers: Provider[] },
) {
  if (isForced(host)) {
    return ruling("person", "forced", { variable: "FORCE_TTY" });
  }

  const [agent] = found?.agents ?? findAgents(host);
  if (agent) {
    const { name, variable } = agent;
    return ruling("agent", "agent", { name, variable });
  }

  const [provider] = found?.providers ?? findProviders(host);
  if (provider?.ci || declaredCI(host.env)) {
    const variable = provider?.ci ? provider.variable : CI_VARIABLE;
    return ruling("ci", "ci", {
      ...provider && { name: provider.name },
      variable,
    });
  }
  return ruling(undefined, "none");
}

export const DRIVER_WORDING: Wording<typeof decideDriver> = {
  forced: () => "FORCE_TTY=1 says that a person is there.",
  agent: ({ subject: { name, variable } }) =>
    `${variable} shows a coding agent (${name}); set FORCE_TTY=1 if a person is there.`,
  ci: ({ subject }) =>
    `${subject.variable} shows a CI build; set FORCE_TTY=1 if a person is there.`,
  none: () => "No agent or CI build shows.",
};
