// Whether a person is at the controlling terminal, whatever the streams are.
import { isPaneForPeople } from "../detect/_agent_search.ts";
import type { Host, Probed } from "../internal/_host.ts";
import { reasonFor } from "../internal/_ruling.ts";
import { ASKING_WORDING, decideAskingOnTerminal } from "../policy/audience.ts";
import { inspect, type Inspection, toProbed } from "./_inspect.ts";
import type { System } from "../system/_system.ts";
import { isUnread, withReplies } from "./_ask_terminal.ts";
import { hasPager, watcherOf } from "./facts/_runner.ts";

/** Why the audience would be no person, but for the redirected streams. */
export function whyNobody(host: Host, probed?: Probed): string | undefined {
  const asking = decideAskingOnTerminal({
    ...host,
    probed: { ...host.probed, ...probed },
  });
  return asking.value ? undefined : reasonFor(asking, ASKING_WORDING, host);
}

/** The same, if no probe could change it. Then there is no need to look. */
export function whyHopeless(host: Host): string | undefined {
  const reason = whyNobody(host, { agent: null, attended: true });
  return reason && (whyNobody(host) ?? reason);
}

/** What stands in the way of reading the controlling terminal. FORCE_TTY moves none of it. */
export async function whyOutOfReach(
  host: Host,
  { job, probed: { agent, runner } }: Inspection,
  system: System,
): Promise<string | undefined> {
  if (host.platform === "win32") {
    return "The terminal cannot be opened on Windows.";
  }
  if (!job) {
    return host.canRead
      ? "The terminal cannot be opened; grant --allow-all."
      : "The process table cannot be read, so the terminal is left alone.";
  }
  if (!job.terminal) return "This program has no controlling terminal.";
  if (job.foreground === false) {
    return "This is a background job; run it in the foreground to be asked.";
  }
  const isAgents = agent && !agent.sameTerminal && !isPaneForPeople(host);
  const holder = isAgents ? agent.name : runner ?? watcherOf(job)?.name;
  if (holder) return `Another program (${holder}) has the terminal's keys.`;
  if (hasPager(await system.peers(job) ?? [])) {
    return "A pager is reading the terminal; run this without it to be asked.";
  }
}

/** Sends DA1 alone, if that is safe. Others in the job are taken not to be reading. */
export async function knock(
  host: Host,
  inspection: Inspection,
  system: System,
): Promise<{ probed: Probed; isAnswered: boolean | undefined }> {
  const { job, mayQuery } = inspection;
  const heard = job && mayQuery
    ? await system.query(job, {
      isFree: () => isUnread(job, system),
      followUp: () => "",
    })
    : undefined;
  return {
    probed: withReplies(host, inspection, heard),
    isAnswered: heard && heard.outcome === "answered",
  };
}

/** The terminal that a person is at, with what was learnt; or else the reason. */
export async function findPerson(
  host: Host,
  system: System,
): Promise<{ terminal: string; probed: Probed } | string> {
  const inspection = await inspect(host, system);
  // Nothing is sent where even an answer would not help.
  const obstacle = whyNobody(host, { attended: true, ...inspection.probed }) ??
    await whyOutOfReach(host, inspection, system);
  if (obstacle) return obstacle;

  const { probed, isAnswered } = await knock(host, inspection, system);
  if (isAnswered === false) {
    return "The terminal did not answer, so nobody seems to be there.";
  }
  return whyNobody(host, probed) ??
    {
      terminal: inspection.job!.terminal!,
      probed: toProbed({ ...host.probed, ...probed, typed: undefined }),
    };
}
