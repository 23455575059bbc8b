// The inspection: all that can be learnt without writing a byte or changing a mode.
import { isNotMultiplexer } from "../detect/_emulator_table.ts";
import { findRunner } from "../detect/_runner_table.ts";
import { detectEmulator } from "../detect/emulator.ts";
import type { Host, Probed } from "../internal/_host.ts";
import { type Env, isSet, word } from "../internal/_words.ts";
import { type Job, makerOf } from "../parsers/_job.ts";
import {
  isScreenAttached,
  paneOf,
  screenPid,
  tmuxArguments,
} from "../parsers/_multiplexers.ts";
import type { System } from "../system/_system.ts";
import { agentOf, relayOf, watcherOf } from "./facts/_ancestors.ts";

/** As {@linkcode Probed}, where a field may be `undefined`. */
type Findings = { [Key in keyof Probed]?: Probed[Key] | undefined };

/** What was seen. */
export interface Inspection {
  probed: Probed;
  job?: Job;
  /** The terminal's name by the variables, but for those that proved stale. */
  emulatorName?: string | undefined;
}

export async function inspect(host: Host, system: System): Promise<Inspection> {
  // Windows has no background jobs, and no quick way to the ancestors.
  if (host.platform === "win32") {
    return { probed: host.isTTY.stdin ? { foreground: true } : {} };
  }
  const container = system.inContainer();
  const job = await system.readJob();
  if (!job) return { probed: toProbed({ container }) };

  const [runner, tmux, screen] = await Promise.all([
    lookForRunner(host, job, system),
    lookAtTmux(host, job, system),
    lookAtScreen(host, job, system),
  ]);
  // A terminal that was started from a multiplexer inherits its variables, and sets
  // a TERM of its own. sudo and script keep the TERM, and are still inside.
  const stale = isNotMultiplexer(host.env.TERM)
    ? { ...tmux.stale, ...screen.stale }
    : {};
  const isStale = Object.keys(stale).length > 0;
  const shown = detectEmulator({
    env: isStale ? { ...host.env, ...stale } : host.env,
  });

  const probed = toProbed({
    foreground: job.foreground,
    agent: agentOf(job, host.env),
    runner,
    attended: tmux.attended ?? screen.attended,
    emulator: isStale && shown
      ? { name: shown.name, ...shown.version && { version: shown.version } }
      : undefined,
    abilities: tmux.hasLinks ? ["links"] : undefined,
    container,
  });
  return { probed, job, emulatorName: shown?.name };
}

/** The fields that were learnt. */
export function toProbed(findings: Findings): Probed {
  return Object.fromEntries(
    Object.entries(findings).filter(([, value]) => value !== undefined),
  );
}

async function lookForRunner(
  host: Host,
  job: Job,
  system: System,
): Promise<string | undefined> {
  const watcher = watcherOf(job);
  if (watcher?.takesKeys) return watcher.name;
  const relay = relayOf(job);
  if (relay && await system.isRaw(relay.terminal) === false) return relay.name;
  // turbo is known by its variable, also where its process cannot be seen.
  if (job.terminal && findRunner(host, "keepsKeys")?.name === "turbo") {
    return "turbo";
  }
}

/** What a multiplexer says, or else the variables to forget: it is not ours. */
interface Attachment {
  attended?: boolean;
  hasLinks?: boolean;
  stale?: Env;
}

async function lookAtTmux(
  { env }: Host,
  job: Job,
  system: System,
): Promise<Attachment> {
  if (!isSet(env.TMUX) || !job.terminal) return {};
  const listing = await system.runTmux(tmuxArguments(env.TMUX!));
  if (listing === undefined) return {};

  const pane = paneOf(listing, job.terminal);
  if (pane) return { attended: pane.isAttached, hasLinks: pane.hasLinks };
  const isProgram = word(env.TERM_PROGRAM) === "tmux";
  return {
    stale: { TMUX: undefined, ...isProgram && { TERM_PROGRAM: undefined } },
  };
}

async function lookAtScreen(
  { env }: Host,
  job: Job,
  system: System,
): Promise<Attachment> {
  const maker = makerOf(job);
  if (!isSet(env.STY) || !maker) return {};
  if (maker.pid !== screenPid(env)) return { stale: { STY: undefined } };
  const mode = await system.readScreenMode();
  return mode === undefined ? {} : { attended: isScreenAttached(mode) };
}
