// Whether a question may be put, and how.
import type { Host, Probed } from "../internal/_host.ts";
import { inspect } from "../probe/_inspect.ts";
import {
  knock,
  whyHopeless,
  whyNobody,
  whyOutOfReach,
} from "../probe/_person.ts";
import type { System } from "../system/_system.ts";
import {
  askTerminal,
  hasBothStreams,
  isAlone,
  isUnread,
} from "../probe/_ask_terminal.ts";
import { isOurs } from "../probe/facts/_job.ts";

/** The first of a question's two streams that is no terminal. */
export function findPipe({ isTTY }: Host): "stdin" | "stderr" | undefined {
  return (["stdin", "stderr"] as const).find((stream) => !isTTY[stream]);
}

/** Why nobody can be asked, where that is plain without looking. */
export function whyDeniedAtOnce(
  host: Host,
  whenPiped: boolean,
): string | undefined {
  const pipe = findPipe(host);
  if (!pipe || whenPiped) return whyHopeless(host);
  // Not even FORCE_TTY lets a pipe through.
  const other = whyNobody(host);
  return other
    ? `${pipe} is not a terminal, and ${other}`
    : `${pipe} is not a terminal; connect it to one to be asked.`;
}

/** Where a person is. */
export interface Seat {
  /** The controlling terminal, unless the keys have to come through stdin. */
  terminal: string | undefined;
  /** Whether DA1 is safe to send. */
  knocks: boolean;
  probed: Probed;
}

/** Looks for the person. It gives the reason if there is none. */
export async function findSeat(
  host: Host,
  system: System,
): Promise<Seat | string> {
  const inspection = await inspect(host, system);
  const { job } = inspection;
  const isPiped = !!findPipe(host);
  const obstacle = whyNobody(host, { attended: true, ...inspection.probed }) ??
    (isPiped ? await whyOutOfReach(host, inspection, system) : undefined);
  if (obstacle) return obstacle;

  const isReached = !!job &&
    (isPiped || (isOurs(job, "stdin") && !system.isReading()));
  const knocks = isReached && inspection.mayQuery &&
    await (isPiped ? isUnread : isAlone)(job, system);

  // What is left is a marker that may have leaked, which the terminal's reply settles.
  let { probed } = inspection;
  if (knocks && whyNobody(host, probed)) {
    probed = hasBothStreams(host, job)
      ? await askTerminal(host, inspection, system)
      : (await knock(host, inspection, system)).probed;
  }
  return whyNobody(host, probed) ??
    { terminal: isReached ? job.terminal : undefined, knocks, probed };
}
