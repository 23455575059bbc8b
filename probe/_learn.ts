// Decides what to ask, and what the answers show.
import type { Host, Probed } from "../internal/_host.ts";
import { findBuild } from "../detect/_ci.ts";
import { TRAITS } from "../detect/_emulator_traits.ts";
import { detectEmulator } from "../detect/emulator.ts";
import { type Env, text, word } from "../internal/_words.ts";
import { findDumb } from "../policy/_term.ts";
import { findAncestor } from "./_ancestors.ts";
import { emulatorOf, themeOf } from "./_meaning.ts";
import { queryFor } from "./_quirks.ts";
import type { Heard, Job, Senses } from "./_senses.ts";

/** As {@linkcode Probed}, where a field may be `undefined`. */
type Findings = { [Key in keyof Probed]?: Probed[Key] | undefined };

/** All that a probe learns. */
export async function learn(host: Host, senses: Senses): Promise<Findings> {
  const container = senses.inContainer();
  // Windows has no background, and no way to ask that is known to be safe.
  if (host.platform === "win32") {
    return { foreground: host.isTTY.stdin || undefined };
  }

  const job = await senses.job();
  if (!job) return { container };
  const agent = findAncestor(job, host.env);

  // A pager on stdout would race for the replies.
  const isOurs = host.isTTY.stdin && host.isTTY.stdout && job.readsTerminal;
  const query = isOurs && !agent ? allowedQuery(host, job) : undefined;
  const { findings } = await askTerminal(host, job, senses, query);
  return { foreground: job.foreground, agent, ...findings, container };
}

/** What may be sent to the controlling terminal, if anything. */
export function allowedQuery(host: Host, job: Job): string | undefined {
  // A background job is stopped when it changes the terminal's mode.
  if (!job.foreground || findDumb(host) || findBuild(host).markers[0]) return;
  return queryFor(host.env);
}

/** Asks tmux and, if there is a query, the terminal. */
export async function askTerminal(
  { env }: Host,
  job: Job,
  senses: Senses,
  query: string | undefined,
): Promise<{ findings: Findings; heard: Heard | undefined }> {
  const tmux = text(env.TMUX);
  const [attachment, heard] = await Promise.all([
    tmux && job.terminal ? senses.attachment(tmux, job.terminal) : undefined,
    query ? senses.ask(query) : undefined,
  ]);

  // A terminal that was started from a pane inherits tmux's variables.
  const isStale = attachment === "foreign";
  const shown = detectEmulator({ env: isStale ? withoutTmux(env) : env });
  const replied = heard && emulatorOf(heard);
  const name = replied?.name ??
    (word(env.TERM).startsWith("screen") ? "screen" : shown?.name);
  const isMultiplexed = !!TRAITS[name ?? ""]?.multiplexer;

  const findings = {
    attended: attachment && !isStale
      ? attachment === "attached"
      : answers(heard, isMultiplexed),
    theme: heard && themeOf(heard, name === "tmux"),
    emulator: replied ??
      (isStale && shown ? withoutVariable(shown) : undefined),
    typed: heard?.typed || undefined,
  };
  return { findings, heard };
}

function answers(
  heard: Heard | undefined,
  isMultiplexed: boolean,
): boolean | undefined {
  if (heard?.outcome === "silent") return false;
  if (heard?.outcome === "answered" && !isMultiplexed) return true;
}

function withoutTmux(env: Env): Env {
  const isTmux = word(env.TERM_PROGRAM) === "tmux";
  return { ...env, TMUX: undefined, ...isTmux && { TERM_PROGRAM: undefined } };
}

function withoutVariable({ name, version }: NonNullable<Probed["emulator"]>) {
  return { name, ...version && { version } };
}

/** The fields of {@linkcode Probed} that were learnt. */
export function toProbed(findings: Findings): Probed {
  return Object.fromEntries(
    Object.entries(findings).filter(([, value]) => value !== undefined),
  );
}
