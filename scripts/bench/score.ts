// How often each way of deciding whether to prompt is wrong on the test cases, and
// on the recordings of real agents and runners.
import type { Host } from "../../adapters/mod.ts";
import { interactive } from "../../mod.ts";
import { canAsk } from "../../policy/mod.ts";
import { CAPTURES, CASES } from "../../tests/support/cases.ts";
import { ciInfo, loadPeer, stdEnv } from "../../tests/support/peers.ts";
import {
  replay,
  replayQuestion,
  replayQuietly,
  worldOf,
} from "../../tests/support/replay.ts";
import { UNDER_RUNNERS } from "../../tests/support/runners.ts";
import { table } from "../_markdown.ts";

export async function measureScore(): Promise<string> {
  const vercel = await loadPeer<
    { determineAgent(): Promise<{ isAgent: boolean }> }
  >("@vercel/detect-agent");
  const isInteractive = await loadPeer<{ default(options: object): boolean }>(
    "is-interactive",
  );

  // The peers get the terminal check that `canAsk` makes, which is the fairest.
  const hasTerminal = ({ isTTY }: Host) => isTTY.stdin && isTTY.stderr;
  const contenders: Record<string, (host: Host) => boolean | Promise<boolean>> =
    {
      "`canAsk`": (host) => canAsk(host),
      "`interactive`": interactive,
      "A terminal check alone": hasTerminal,
      "That, with is-interactive": (host) =>
        isInteractive(host).default({ stream: { isTTY: hasTerminal(host) } }),
      "That, with std-env": (host) =>
        hasTerminal(host) && !stdEnv(host).isCI && !stdEnv(host).isAgent,
      "That, with ci-info and @vercel/detect-agent": async (host) =>
        hasTerminal(host) && !ciInfo(host).isCI &&
        !(await vercel(host).determineAgent()).isAgent,
    };

  const cases = CASES.filter(({ expect }) => "canAsk" in expect)
    .map(({ host, expect }) => ({ host, isPerson: !!expect.canAsk }));
  const agents = await Promise.all(
    CAPTURES.filter(({ isTTY }) => isTTY.stdin).map(
      async ({ host, who, seen }) => {
        const world = worldOf(host, seen);
        return {
          host,
          quiet: await replayQuietly(host, world),
          full: await replay(host, world),
          question: await replayQuestion(host, "stdio", world),
          // Deno then sees no process, and no variable.
          ungranted: await replayQuestion(
            {
              ...host,
              env: {},
              canRead: () => false,
            },
            "stdio",
            { ...world, job: undefined },
          ),
          isPerson: who === "person",
        };
      },
    ),
  );
  const runners = UNDER_RUNNERS.filter(({ opens }) => !opens)
    .map((recording) => ({ ...recording, isPerson: recording.canAnswer }));

  // A question that is put to nobody is no hang if it gives up by itself.
  const asked = await Promise.all(
    [agents, runners].map((trials) =>
      score<typeof trials[number]>(
        trials,
        ({ question, isPerson }) => isPerson ? question.isPut : question.waits,
      )
    ),
  );
  const rows = [["The questions of `/ask`", "", ...asked], [
    "The same, in Deno with no grant",
    "",
    await score(
      agents,
      ({ ungranted, isPerson }) => isPerson ? ungranted.isPut : ungranted.waits,
    ),
    "",
  ], [
    "Deno's own `confirm()`",
    "",
    await score(agents, ({ host }) => host.isTTY.stdin),
    "",
  ]];
  for (const way of ["full", "quiet"] as const) {
    const probed = [agents, runners].map((trials) =>
      score<typeof trials[number]>(trials, (trial) => canAsk(trial[way]))
    );
    rows.push([
      `\`canAsk\`, after a ${way} probe`,
      "",
      ...await Promise.all(probed),
    ]);
  }
  const sets = { Cases: cases, Agents: agents, Runners: runners };
  for (const [label, asks] of Object.entries(contenders)) {
    const scores = Object.values(sets).map((trials) =>
      score<Trial>(trials, ({ host }) => asks(host))
    );
    rows.push([label, ...await Promise.all(scores)]);
  }
  const headers = Object.entries(sets).map(([name, trials]) => {
    const people = trials.filter(({ isPerson }) => isPerson).length;
    return `${name}, of ${trials.length - people} / ${people}`;
  });
  return table(["Hangs / refusals", ...headers], rows);
}

interface Trial {
  host: Host;
  isPerson: boolean;
}

/** The hangs, and the refusals. */
async function score<T extends Trial>(
  trials: T[],
  asks: (trial: T) => boolean | Promise<boolean>,
): Promise<string> {
  let [hangs, refusals] = [0, 0];
  for (const trial of trials) {
    const asked = await asks(trial);
    if (asked && !trial.isPerson) hangs++;
    if (!asked && trial.isPerson) refusals++;
  }
  return `${hangs} / ${refusals}`;
}
