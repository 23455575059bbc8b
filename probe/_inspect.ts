// Looking: all that can be learnt without writing a byte or changing a mode.
import { findBuild } from "../detect/_ci.ts";
import { isNotMultiplexer } from "../detect/_emulator_table.ts";
import { findRunner } from "../detect/_runner_search.ts";
import { detectEmulator } from "../detect/emulator.ts";
import type { Host, Probed } from "../internal/_host.ts";
import { type Env, isSet, word } from "../internal/_words.ts";
import { findDumb } from "../policy/_term.ts";
import type { System } from "../system/_system.ts";
import { agentOf } from "./facts/_agent.ts";
import { type Job, makerOf } from "./facts/_job.ts";
import { isSafe } from "./facts/_queries.ts";
import { relayOf, watcherOf } from "./facts/_runner.ts";
import { isScreenAttached, screenPid } from "./facts/_screen.ts";
import { paneOf, tmuxArguments } from "./facts/_tmux.ts";

/** As {@linkcode Probed}, where a field may be `undefined`. */
type Findings = { [Key in keyof Probed]?: Probed[Key] | undefined };

/** What was seen. */
export interface Inspection {
  probed: Probed;
  job?: Job;
  /** The terminal's name by the variables, but for those that proved stale. */
  shown?: string | undefined;
  /** Whether a query would reach the controlling terminal, and its reply come back. */
  mayQuery: boolean;
}

export async function inspect(host: Host, system: System): Promise<Inspection> {
  // Windows has no background jobs, and no quick way to the ancestors.
  if (host.platform === "win32") {
    return {
      probed: host.isTTY.stdin ? { foreground: true } : {},
      mayQuery: false,
    };
  }
  const container = system.inContainer();
  const job = await system.job();
  if (!job) return { probed: toProbed({ container }), mayQuery: false };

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
  return {
    probed,
    job,
    shown: shown?.name,
    mayQuery: mayQuery(host, job, probed),
  };
}

/** The fields that were learnt. */
export function toProbed(findings: Findings): Probed {
  return Object.fromEntries(
    Object.entries(findings).filter(([, value]) => value !== undefined),
  );
}

function mayQuery(host: Host, job: Job, probed: Probed): boolean {
  // A background job is stopped when it changes the terminal's mode.
  return !!job.foreground && probed.attended !== false &&
    !probed.agent && !probed.runner && !watcherOf(job) &&
    !findRunner(host, "keepsKeys") && !findRunner(host, "mute") &&
    !findBuild(host).markers[0] && !findDumb(host) &&
    isSafe("attributes", host.env);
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
  const listing = await system.tmux(tmuxArguments(env.TMUX!));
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
  const mode = await system.screenMode();
  return mode === undefined ? {} : { attended: isScreenAttached(mode) };
}
