// The programs that stand between the person and this one, or beside it.
import { type Job, makerOf, type Peer } from "./_job.ts";
import { recognise } from "./_program.ts";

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
