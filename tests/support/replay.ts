// Runs the probe's reasoning on a recording, in place of the real system.
import type { Host } from "../../adapters/mod.ts";
import { inspect } from "../../probe/_inspect.ts";
import type { QueryPlan, QueryResult, System } from "../../system/_system.ts";
import { findPerson, type Route } from "../../probe/_person.ts";
import { queryTerminal } from "../../probe/_query.ts";
import type { Job, Peer } from "../../parsers/_job.ts";
import { DA1 } from "../../parsers/_replies.ts";
import type { Seen } from "./cases.ts";

export const [OURS, OTHER] = ["/dev/pts/1", "/dev/pts/2"];

/** What the system tells. What is left out is as at a plain shell. */
export interface World {
  job: Job | undefined;
  peers?: Peer[];
  /** Whether each terminal is raw. `null` is unknown. */
  raw?: Record<string, boolean | null>;
  reader?: "listener" | "stream";
  tmux?: string | undefined;
  screenMode?: number;
  /** The terminal's replies. With none, it is silent. */
  replies?: Partial<QueryResult> | undefined;
}

/** A system that gives back what was seen. Each round of queries is added to `sent`. */
export function replayedSystem(world: World, sent: string[] = []): System {
  const { job, peers = [], raw = {}, replies } = world;

  /** The terminal tells only what it is asked. */
  function answer(secondRound: QueryPlan["secondRound"]): QueryResult {
    sent.push(DA1);
    if (!replies) return { outcome: "silent", typed: "" };
    const { attributes = "62", identity, text, background } = replies;
    const more = secondRound(attributes);
    if (more) sent.push(more);
    return {
      outcome: "answered",
      attributes,
      typed: "",
      ...more.includes(">q") && identity && { identity },
      ...more.includes("]10;") && text && { text },
      ...more.includes("]11;") && background && { background },
    };
  }

  return {
    readJob: () => Promise.resolve(job),
    readPeers: () => Promise.resolve(peers),
    isRaw: (terminal) =>
      Promise.resolve(terminal in raw ? raw[terminal] ?? undefined : false),
    hasLineWaiting: () => Promise.resolve(false),
    findReader: () => world.reader,
    runTmux: () => Promise.resolve(world.tmux),
    readScreenMode: () => Promise.resolve(world.screenMode),
    inContainer: () => undefined,
    whyCannotOpen: () => undefined,
    pathToOpen: (job) => job?.terminal,
    query: async (_, { isFree, secondRound }) =>
      await isFree() ? answer(secondRound) : undefined,
    sendDA1: () => Promise.resolve(answer(() => "")),
  };
}

/** Whether a question would be put, and whether it would wait for ever: silence after DA1 ends it. */
export async function replayQuestion(
  host: Host,
  route: Route,
  world: World,
): Promise<{ isPut: boolean; waits: boolean }> {
  const person = await findPerson(host, route, replayedSystem(world));
  if (typeof person === "string") return { isPut: false, waits: false };
  return { isPut: true, waits: !person.takesDA1 || !!world.replies };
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
    probed: await queryTerminal(host, await inspect(host, system), system),
  };
}

/** The same, for a quiet probe. */
export async function replayQuietly(host: Host, world: World): Promise<Host> {
  return {
    ...host,
    probed: (await inspect(host, replayedSystem(world))).probed,
  };
}
