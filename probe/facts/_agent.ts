// The coding agent among the ancestors.
import { findAgents } from "../../detect/_agent_search.ts";
import type { Probed } from "../../internal/_host.ts";
import { type Env, isSet } from "../../internal/_words.ts";
import type { Job } from "./_job.ts";
import { recognise, type Recognised } from "./_program.ts";

/** The nearest agent; `null` if there is none, and `undefined` if some are hidden. */
export function agentOf(job: Job, env: Env): Probed["agent"] {
  for (const ancestor of job.ancestors) {
    const agent = recognise(ancestor, "agent");
    if (!agent || (agent.commonWord && !isMarked(agent, env))) continue;
    const sameTerminal = !!job.stdin && job.stdin === ancestor.terminal;
    return { name: agent.name, sameTerminal };
  }
  return job.isWhole ? null : undefined;
}

function isMarked({ name, hint }: Recognised, env: Env): boolean {
  // With stdin taken for a pipe, an agent's pane for people shows its marker too.
  return findAgents({ env, isTTY: { stdin: false } })
    .some((agent) => agent.name === name) || (!!hint && isSet(env[hint]));
}
