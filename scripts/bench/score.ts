// How often each way of deciding whether to prompt is wrong on the test cases and
// on the recordings of real agents.
import type { Host } from "../../adapters/mod.ts";
import { interactive } from "../../mod.ts";
import { canAsk } from "../../policy/mod.ts";
import { CAPTURES, CASES } from "../../tests/support/cases.ts";
import { ciInfo, loadPeer, stdEnv } from "../../tests/support/peers.ts";
import { replay, worldOf } from "../../tests/support/replay.ts";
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
      "with is-interactive": (host) =>
        isInteractive(host).default({ stream: { isTTY: hasTerminal(host) } }),
      "with std-env": (host) =>
        hasTerminal(host) && !stdEnv(host).isCI && !stdEnv(host).isAgent,
      "with ci-info and @vercel/detect-agent": async (host) =>
        hasTerminal(host) && !ciInfo(host).isCI &&
        !(await vercel(host).determineAgent()).isAgent,
    };

  const cases = CASES.filter(({ expect }) => "canAsk" in expect)
    .map(({ host, expect }) => ({ host, isPerson: !!expect.canAsk }));
  const recordings = CAPTURES.filter(({ isTTY }) => isTTY.stdin)
    .map(({ host, who, seen }) => ({ host, seen, isPerson: who === "person" }));
  const probed = await Promise.all(
    recordings.map(async (trial) => ({
      ...trial,
      host: await replay(trial.host, worldOf(trial.host, trial.seen)),
    })),
  );

  const rows = [[
    "`canAsk`, after a probe",
    "",
    "",
    ...await score(probed, canAsk),
  ]];
  for (const [label, asks] of Object.entries(contenders)) {
    rows.push([
      label,
      ...await score(cases, asks),
      ...await score(recordings, asks),
    ]);
  }
  const headers = (name: string, trials: Trial[]) => {
    const people = trials.filter(({ isPerson }) => isPerson).length;
    return [
      `${name}: hangs, of ${trials.length - people}`,
      `Refusals, of ${people}`,
    ];
  };
  return table([
    "Check",
    ...headers("Cases", cases),
    ...headers("Recordings", recordings),
  ], rows);
}

interface Trial {
  host: Host;
  isPerson: boolean;
}

/** The hangs, and the refusals. */
async function score(
  trials: Trial[],
  asks: (host: Host) => boolean | Promise<boolean>,
): Promise<string[]> {
  let [hangs, refusals] = [0, 0];
  for (const { host, isPerson } of trials) {
    const asked = await asks(host);
    if (asked && !isPerson) hangs++;
    if (!asked && isPerson) refusals++;
  }
  return [`${hangs}`, `${refusals}`];
}
