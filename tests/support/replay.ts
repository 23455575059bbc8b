// Runs the probe's reasoning on a recording, in place of the real system.
import type { Host } from "../../adapters/mod.ts";
import { inspect } from "../../probe/_inspect.ts";
import type { QueryResult, System } from "../../system/_system.ts";
import { askTerminal } from "../../probe/_ask_terminal.ts";
import type { Job, Peer } from "../../probe/facts/_job.ts";
import { DA1 } from "../../probe/facts/_queries.ts";
import type { Seen } from "./cases.ts";

export const [OURS, OTHER] = ["/dev/pts/1", "/dev/pts/2"];

/** What each sense gives. What is left out is as at a plain shell. */
export interface World {
  job: Job | undefined;
  peers?: Peer[];
  /** Whether each terminal is raw. `null` is unknown. */
  raw?: Record<string, boolean | null>;
  isReading?: boolean;
  tmux?: string | undefined;
  screenMode?: number;
  /** The terminal's replies. With none, it is silent. */
  replies?: Partial<QueryResult> | undefined;
}

/** System that give back what was seen. Each round of queries is added to `sent`. */
export function replayedSystem(world: World, sent: string[] = []): System {
  const { job, peers = [], raw = {}, replies } = world;
  return {
    job: () => Promise.resolve(job),
    peers: () => Promise.resolve(peers),
    isRaw: (terminal) =>
      Promise.resolve(terminal in raw ? raw[terminal] ?? undefined : false),
    isReading: () => !!world.isReading,
    tmux: () => Promise.resolve(world.tmux),
    screenMode: () => Promise.resolve(world.screenMode),
    inContainer: () => undefined,
    async query(_, plan) {
      if (!await plan.isFree()) return undefined;
      sent.push(DA1);
      if (!replies) return { outcome: "silent", typed: "" };

      // It tells only what it is asked.
      const { attributes = "62", identity, text, background } = replies;
      const more = plan.followUp(attributes);
      if (more) sent.push(more);
      return {
        outcome: "answered",
        attributes,
        typed: "",
        ...more.includes(">q") && identity && { identity },
        ...more.includes("]10;") && text && { text },
        ...more.includes("]11;") && background && { background },
      };
    },
  };
}

/** The world of a recording from an agent. */
export function worldOf({ isTTY }: Host, seen: Seen): World {
  const terminal = seen.foreground === null ? undefined : OURS;
  return {
    job: {
      pid: 99,
      group: 99,
      terminal,
      stdin: isTTY.stdin ? OURS : undefined,
      stdout: isTTY.stdout ? OURS : undefined,
      foreground: seen.foreground ?? undefined,
      // What each ancestor's own terminal was is not on record, unless it was ours.
      ancestors: seen.ancestors.map(({ comm, argv, sameTerminal }, index) => ({
        command: comm,
        args: argv,
        terminal: sameTerminal ? OURS : undefined,
        ...{ pid: 98 - index, parent: 97 - index, group: 0, owner: 0 },
      })),
      isWhole: true,
    },
    tmux: seen.tmuxAttached === undefined
      ? ""
      : `pane $0 ${OURS} ${+seen.tmuxAttached}`,
    replies: seen.answers ? {} : undefined,
  };
}

/** The host, with what a full probe would have learnt. */
export async function replay(
  host: Host,
  world: World,
  sent?: string[],
): Promise<Host> {
  const system = replayedSystem(world, sent);
  return {
    ...host,
    probed: await askTerminal(host, await inspect(host, system), system),
  };
}

/** The same, for a quiet probe. */
export async function replayQuietly(host: Host, world: World): Promise<Host> {
  return {
    ...host,
    probed: (await inspect(host, replayedSystem(world))).probed,
  };
}
