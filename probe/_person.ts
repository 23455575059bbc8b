// Finds the person, for every caller that is about to ask one.
import { findAgents, isPaneForPeople } from "../detect/_agent_search.ts";
import { settersOf } from "../detect/_program_table.ts";
import type { Host, Probed } from "../internal/_host.ts";
import { reasonFor } from "../internal/_ruling.ts";
import { changed } from "../internal/_words.ts";
import { isOurs, type Job } from "../parsers/_job.ts";
import { adviseConnecting, adviseLeaving } from "../policy/_advice.ts";
import { isForced } from "../policy/_agent_or_ci.ts";
import { ASKING_WORDING, decideAskingOnTerminal } from "../policy/audience.ts";
import type { KeySource, System } from "../system/_system.ts";
import { inspect, type Inspection } from "./_inspect.ts";
import { takesDA1, withReplies } from "./_query.ts";
import { hasPager, hasReader, watcherOf } from "./facts/_ancestors.ts";

/**
 * How the caller would reach the person: through stdin and stderr, by opening the
 * terminal itself, or by opening it only if one of those two is redirected.
 */
export type Route = "stdio" | "terminal" | "either";

/** Where a person is, and how to ask them. */
export interface Person {
  /** The host, with all that was learnt. */
  host: Host;
  keys: KeySource;
  /** Whether DA1, the query that a terminal answers by itself, may be sent. */
  takesDA1: boolean;
  /** Whether this program is reading the keyboard already. */
  isBeingRead: boolean;
}

/**
 * The person, or else the reason why there is none. The first step that fails gives it:
 *
 * 1. The flags, variables and streams allow a question. An agent's variable that may
 *    only have been inherited is left for step 4, and so are those that Deno hides.
 * 2. So does what a quiet probe sees, and the terminal can be opened if it has to be.
 * 3. No other program is reading the terminal.
 * 4. If there is such a variable, the terminal answers DA1 within a second.
 *
 * A step that cannot be taken is skipped, and then that variable stands. A fake host
 * comes with no system, and takes only step 1.
 */
export async function findPerson(
  given: Host,
  route: Route,
  system: System | undefined,
): Promise<Person | string> {
  const pipe = findPipe(given);
  if (pipe && route === "stdio") return whyPiped(given, pipe);
  const needsTerminal = route === "terminal" || !!pipe;
  if (!system || isDenied(given)) {
    const keys = { terminal: undefined, mayUseStdin: !needsTerminal };
    return whyNobody(given) ??
      { host: given, keys, takesDA1: false, isBeingRead: false };
  }

  const inspection = await inspect(given, system);
  const { job } = inspection;
  const host = withProbed(given, inspection.probed);
  if (isDenied(host)) return whyNobody(host)!;
  const obstacle = needsTerminal &&
    await whyOutOfReach(host, inspection, system);
  if (obstacle) return obstacle;

  const reader = system.findReader();
  if (job && !reader && await isTaken(host, job, system)) {
    return "Another program is reading the terminal; run this command by itself to be asked.";
  }

  // A stdin that still reads would take the keys from any other descriptor.
  const opens = needsTerminal || (!!job && isOurs(job, "stdin") && !reader);
  const person = {
    keys: {
      terminal: opens ? system.pathToOpen(job) : undefined,
      mayUseStdin: !needsTerminal,
    },
    takesDA1: takesDA1(host, job) && !isForced(host),
    isBeingRead: reader === "listener" || (!!reader && needsTerminal),
  };

  const doubt = whyNobody(host);
  if (!doubt) return { ...person, host };
  const isOnlyHidden = isHidden(host);
  const mayBeCleared = isOnlyHidden || inspection.probed.agent === null;
  if (!mayBeCleared || !person.takesDA1 || person.isBeingRead) return doubt;

  const result = await system.sendDA1(person.keys);
  const replied = withProbed(host, withReplies(host, inspection, result));
  if (!isOnlyHidden) {
    return whyNobody(replied) ?? { ...person, host: replied };
  }
  return result?.outcome === "answered"
    ? { ...person, host: replied }
    : `The terminal did not reply, and ${doubt}`;
}

function withProbed(host: Host, probed: Probed): Host {
  return { ...host, probed: { ...host.probed, ...probed } };
}

/** The first of a question's two streams that is no terminal. */
function findPipe({ isTTY }: Host): "stdin" | "stderr" | undefined {
  return (["stdin", "stderr"] as const).find((stream) => !isTTY[stream]);
}

/** Not even FORCE_TTY lets piped text answer. */
function whyPiped(host: Host, pipe: string): string {
  const other = !isHidden(host) && whyNobody(host);
  return other
    ? `${pipe} is not a terminal, and ${other}`
    : `${pipe} is not a terminal; ${adviseConnecting(host)} to be asked.`;
}

/** The reason for which `canAsk` would be false, if no stream were redirected. */
function whyNobody(host: Host): string | undefined {
  const asking = decideAskingOnTerminal(host);
  return asking.value ? undefined : reasonFor(asking, ASKING_WORDING, host);
}

/** Whether the only such reason is that Deno may not read the variables. */
function isHidden(host: Host): boolean {
  return decideAskingOnTerminal(host).subject.value === "unknown";
}

/** Whether there is such a reason, apart from the variables that are hidden or may be inherited. */
function isDenied(host: Host): boolean {
  const inheritable = findAgents(host)
    .filter((marker) => settersOf(marker).length > 0)
    .map(({ variable }) => [variable, undefined]);
  const env = changed(host.env, Object.fromEntries(inheritable));
  const { value: kind } = decideAskingOnTerminal({ ...host, env }).subject;
  return kind !== "person" && kind !== "unknown";
}

/** What stands in the way of opening the terminal. FORCE_TTY moves none of it. */
async function whyOutOfReach(
  host: Host,
  { job, probed: { agent, runner } }: Inspection,
  system: System,
): Promise<string | undefined> {
  const limit = system.whyCannotOpen();
  if (limit) return limit;
  if (host.platform === "win32") {
    // The console also opens for an agent's piped command, under the agent's own screen.
    return host.isTTY.stdout || host.isTTY.stderr
      ? undefined
      : `stderr is not a terminal, and nor is stdout; ${
        adviseConnecting(host)
      } to be asked.`;
  }

  if (!job) {
    return "The process table cannot be read, so it is not safe to open the terminal; run this with no redirection to be asked.";
  }
  if (!job.terminal) {
    return "This program has no controlling terminal; run it in a terminal to be asked.";
  }
  if (job.foreground === false) {
    return "This is a background job; run it in the foreground to be asked.";
  }
  const isAgents = agent && !agent.sameTerminal && !isPaneForPeople(host);
  const holder = isAgents ? agent.name : runner ?? watcherOf(job)?.name;
  if (holder) {
    return `Another program (${holder}) is taking the terminal's input; ${
      adviseLeaving(holder)
    } to be asked.`;
  }
  if (hasPager(await system.readPeers(job) ?? [])) {
    return "A pager is reading the terminal; run this without it to be asked.";
  }
}

/**
 * Whether another program is reading the terminal. Raw mode alone does not show that,
 * since a parent's spinner and a shell's key binding leave it raw for a person.
 */
async function isTaken(host: Host, job: Job, system: System): Promise<boolean> {
  const isPiped = !!findPipe(host);
  const terminal = isPiped ? job.terminal : job.stdin;
  if (!terminal || !await system.isRaw(terminal)) return false;
  const isInForeground = terminal === job.terminal && job.foreground;
  return isPiped || !isInForeground ||
    hasReader(await system.readPeers(job) ?? []);
}
