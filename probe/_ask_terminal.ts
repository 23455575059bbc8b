// Speaking: when the terminal may be asked, and what its replies show.
import { TRAITS } from "../detect/_emulator_traits.ts";
import type { Host, Probed } from "../internal/_host.ts";
import { word } from "../internal/_words.ts";
import { type Inspection, toProbed } from "./_inspect.ts";
import type { QueryResult, System } from "../system/_system.ts";
import { abilitiesOf } from "./facts/_abilities.ts";
import { attributesOf } from "./facts/_attributes.ts";
import { emulatorOf } from "./facts/_identity.ts";
import { isOurs, type Job } from "./facts/_job.ts";
import { secondRound } from "./facts/_queries.ts";
import { hasPager } from "./facts/_runner.ts";
import { themeOf } from "./facts/_theme.ts";

/** All that a full probe learns, after looking. */
export async function askTerminal(
  host: Host,
  inspection: Inspection,
  system: System,
): Promise<Probed> {
  const { job } = inspection;
  if (!job || !inspection.mayQuery || !hasBothStreams(host, job)) {
    return inspection.probed;
  }
  const heard = await system.query(job, {
    isFree: () => isAlone(job, system),
    followUp: (attributes) => secondRound(host.env, attributes),
  });
  return withReplies(host, inspection, heard);
}

/** With either stream redirected, a pager or an agent may be after the keys. */
export function hasBothStreams({ isTTY }: Host, job: Job): boolean {
  return isTTY.stdin && isTTY.stdout && isOurs(job, "stdin") &&
    isOurs(job, "stdout");
}

/**
 * Whether nobody else is seen to read the terminal. Of two programs that start
 * together, one at least sees the other, so this needs no lock.
 */
export async function isAlone(job: Job, system: System): Promise<boolean> {
  const [isIdle, peers] = await Promise.all([
    isUnread(job, system),
    system.peers(job),
  ]);
  return isIdle && !!peers && !hasPager(peers) &&
    !peers.some(({ readsTerminal }) => readsTerminal);
}

/** Whether the terminal is in its usual mode, and this program is not reading it. */
export async function isUnread(job: Job, system: System): Promise<boolean> {
  return await system.isRaw(job.terminal!) === false && !system.isReading();
}

/** What was seen, and what the replies add to it. */
export function withReplies(
  { env }: Host,
  { probed, shown }: Inspection,
  heard: QueryResult | undefined,
): Probed {
  if (!heard) return probed;
  const replied = emulatorOf(heard.identity);
  const name = replied?.name ??
    (word(env.TERM).startsWith("screen") ? "screen" : shown);
  const answersItself = TRAITS[name ?? ""]?.multiplexer ||
    attributesOf(heard.attributes).isOldConsole;
  const attended = {
    answered: !answersItself || undefined,
    silent: false,
    cut: undefined,
  };

  // Over ssh, a terminal that should not have been asked shows only by its reply.
  const quirks = TRAITS[replied?.name ?? ""]?.quirks ?? [];
  const knowsColors = quirks.every(({ safe }) => safe.includes("colors"));
  const abilities = [...abilitiesOf(heard, env), ...probed.abilities ?? []];

  return toProbed({
    ...probed,
    attended: probed.attended ?? attended[heard.outcome],
    theme: knowsColors ? themeOf(heard) : undefined,
    emulator: replied ?? probed.emulator,
    abilities: abilities.length > 0 ? abilities : undefined,
    typed: heard.typed || undefined,
  });
}
