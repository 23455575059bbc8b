// When the terminal may be queried, and what its replies show.
import { findBuild } from "../detect/_ci.ts";
import { type Query, TRAITS } from "../detect/_emulator_traits.ts";
import { findRunner } from "../detect/_runner_table.ts";
import type { Host, Probed } from "../internal/_host.ts";
import { findMarker } from "../internal/_markers.ts";
import { type Env, word } from "../internal/_words.ts";
import { isOurs, type Job } from "../parsers/_job.ts";
import { DA1 } from "../parsers/_replies.ts";
import { findDumb } from "../policy/_term.ts";
import type { QueryResult, System } from "../system/_system.ts";
import { type Inspection, toProbed } from "./_inspect.ts";
import { hasReader, swallowsReplies } from "./facts/_ancestors.ts";
import { abilitiesOf, attributesOf, emulatorOf } from "./facts/_identity.ts";
import { themeOf } from "./facts/_theme.ts";

// DECRQM and XTGETTCAP must never join these queries: Terminal.app and others print them.

/** The text's and the background's. They end in BEL: rxvt answers ST with a bare ESC. */
const COLORS = "\x1b]10;?\x07\x1b]11;?\x07";

/** XTVERSION. Its reply holds `>|name`, which in a shell empties a file. */
const NAME = "\x1b[>q";

/**
 * Whether a terminal would get DA1, and its reply come back. A Windows console answers
 * by itself even when it is hidden, so its reply would show nothing.
 */
export function takesDA1(host: Host, job: Job | undefined): boolean {
  return host.platform !== "win32" && !findDumb(host) &&
    isSafe("attributes", host.env) && !(job && swallowsReplies(job)) &&
    !findRunner(host, "keepsKeys") && !findRunner(host, "mute");
}

/** All that a full probe learns, after the inspection. */
export async function queryTerminal(
  host: Host,
  inspection: Inspection,
  system: System,
): Promise<Probed> {
  const { job, probed } = inspection;
  if (!job || !mayQuery(host, job, probed)) return probed;
  const result = await system.query(job, {
    isFree: () => isFree(host, job, system),
    secondRound: (attributes) => secondRound(host.env, attributes),
  });
  return withReplies(host, inspection, result);
}

function mayQuery(host: Host, job: Job, probed: Probed): boolean {
  // With either stream redirected, a pager or an agent may be after the keys.
  const hasBothStreams = (["stdin", "stdout"] as const)
    .every((stream) => host.isTTY[stream] && isOurs(job, stream));
  // A background job is stopped when it changes the terminal's mode.
  return hasBothStreams && !!job.foreground && probed.attended !== false &&
    !probed.agent && !probed.runner && !findBuild(host).markers[0] &&
    takesDA1(host, job);
}

/**
 * Whether nobody else is seen to read the terminal. Of two programs that start
 * together, one at least sees the other, so this needs no lock. A line that was typed
 * ahead is for the shell, and a query would take it. In a terminal with no window it is
 * piped text, as under `… | ssh -tt`, and only the query can show that nobody is there.
 */
async function isFree(host: Host, job: Job, system: System): Promise<boolean> {
  const hasWindow = host.size?.("stdout")?.columns !== 0;
  const [isRaw, hasLine, peers] = await Promise.all([
    system.isRaw(job.terminal!),
    hasWindow && system.hasLineWaiting(job.terminal!),
    system.readPeers(job),
  ]);
  return isRaw === false && !hasLine && !system.findReader() && !!peers &&
    !hasReader(peers);
}

/** The second round, given the reply to DA1. It is empty if there is to be none. */
function secondRound(env: Env, attributes: string): string {
  const { isOldConsole, isBare } = attributesOf(attributes);
  if (isOldConsole) return "";
  const queries = (isSafe("colors", env) ? COLORS : "") +
    (isSafe("name", env) && !isBare ? NAME : "");
  return queries && queries + DA1;
}

/** Whether nothing shows a terminal that prints this query, obeys it or ignores it. */
function isSafe(query: Query, env: Env): boolean {
  return Object.values(TRAITS).flatMap(({ quirks = [] }) => quirks)
    .every(({ signs, safe }) =>
      safe.includes(query) || !findMarker(signs, { env })
    );
}

/** What was seen, and what the replies add to it. */
export function withReplies(
  { env }: Host,
  { probed, emulatorName }: Inspection,
  result: QueryResult | undefined,
): Probed {
  if (!result) return probed;
  const replied = emulatorOf(result.identity);
  const name = replied?.name ??
    (word(env.TERM).startsWith("screen") ? "screen" : emulatorName);
  const answersItself = TRAITS[name ?? ""]?.multiplexer ||
    attributesOf(result.attributes).isOldConsole;
  const attended = {
    answered: !answersItself || undefined,
    silent: false,
    interrupted: undefined,
  };

  // Over ssh, a terminal that should not have been asked shows only by its reply.
  const quirks = TRAITS[replied?.name ?? ""]?.quirks ?? [];
  const knowsColors = quirks.every(({ safe }) => safe.includes("colors"));
  const abilities = [...abilitiesOf(result, env), ...probed.abilities ?? []];

  return toProbed({
    ...probed,
    attended: probed.attended ?? attended[result.outcome],
    theme: knowsColors ? themeOf(result) : undefined,
    emulator: replied ?? probed.emulator,
    abilities: abilities.length > 0 ? abilities : undefined,
    typed: result.typed || undefined,
  });
}
