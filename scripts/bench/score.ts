// How often each way of deciding whether to prompt is wrong on the test cases.
import type { Host } from "../../adapters/mod.ts";
import { interactive } from "../../mod.ts";
import { canAsk } from "../../policy/mod.ts";
import { CASES } from "../../tests/support/cases.ts";
import { ciInfo, loadPeer, stdEnv } from "../../tests/support/peers.ts";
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

  const cases = CASES.filter(({ expect }) => "canAsk" in expect);
  const people = cases.filter(({ expect }) => expect.canAsk).length;
  const rows = [];
  for (const [label, asks] of Object.entries(contenders)) {
    let [hangs, refusals] = [0, 0];
    for (const { host, expect } of cases) {
      const asked = await asks(host);
      if (asked && !expect.canAsk) hangs++;
      if (!asked && expect.canAsk) refusals++;
    }
    rows.push([label, `${hangs}`, `${refusals}`]);
  }
  return table([
    "Check",
    `Hangs, of ${cases.length - people}`,
    `Refusals, of ${people}`,
  ], rows);
}
