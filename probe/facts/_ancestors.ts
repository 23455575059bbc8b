// The programs that stand between the person and this one, or beside it.
import { findAgents } from "../../detect/_agent_search.ts";
import type { Probed } from "../../internal/_host.ts";
import { type Env, isSet } from "../../internal/_words.ts";
import { type Job, makerOf, type Peer } from "../../parsers/_job.ts";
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

/**
 * The relay that made our terminal, with its own. It passes keys on only while
 * that one is raw. Any other maker, such as an xterm, may leave its own as it is.
 */
export function relayOf(
  job: Job,
): { name: string; terminal: string } | undefined {
  const maker = makerOf(job);
  const relay = maker && recognise(maker, "relay");
  if (relay && maker.terminal) {
    return { name: relay.name, terminal: maker.terminal };
  }
}

/** The nearest ancestor that reads our own terminal while we run. */
export function watcherOf(
  job: Job,
): { name: string; takesKeys: boolean } | undefined {
  for (const ancestor of job.ancestors) {
    if (!job.terminal || ancestor.terminal !== job.terminal) return undefined;
    const { name, subcommand, takesKeysUnder } =
      recognise(ancestor, "watcher") ?? {};
    if (name && (!takesKeysUnder || subcommand === takesKeysUnder)) {
      return { name, takesKeys: !!takesKeysUnder };
    }
  }
}

/** Whether an ancestor would take a reply from the terminal for keys of its own. */
export function swallowsReplies(job: Job): boolean {
  const maker = makerOf(job);
  return !!watcherOf(job) || !!(maker && recognise(maker, "editor"));
}

/** Whether a pager is in the job. It reads the terminal, whatever its stdin is. */
export function hasPager(peers: Peer[]): boolean {
  return peers.some((peer) => recognise(peer, "pager"));
}

/** Whether any other process of the job may be reading the terminal. */
export function hasReader(peers: Peer[]): boolean {
  return hasPager(peers) || peers.some((peer) => peer.readsTerminal);
}
