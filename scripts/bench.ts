// Measures the packed package beside its peers, in one run, and prints Markdown.
// docs/figures.md gives the method.
import { cpSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { ROOT } from "../npm/manifest.mjs";
import { FIVE_PEERS } from "../tests/support/bundle.ts";
import { copyInto, installPackage } from "../tests/support/package.ts";
import { BUN, NODE, output } from "../tests/support/run.ts";
import { PUBLISHED } from "./_source.ts";
import { measureCalls, measureHeap } from "./bench/calls.ts";
import { installEmpty } from "./bench/programs.ts";
import { measureScore } from "./bench/score.ts";
import { measureStartup } from "./bench/startup.ts";
import { measureWeight } from "./bench/weight.ts";

const { project } = await installPackage();

// Copies, not links: following a link would slow the peers down.
for (const name of [...FIVE_PEERS.names, "std-env"]) {
  cpSync(
    join(ROOT, "node_modules", name),
    join(project, "node_modules", name),
    { recursive: true },
  );
}
copyInto(join(project, "source"), PUBLISHED);
installEmpty(project);

const version = async (program: string) =>
  (await output([program, "--version"])).trim().replace("v", "");
console.log(
  `${cpus()[0]?.model}, ${cpus().length} cores, ${Deno.build.os}. ` +
    `Node ${await version(NODE)}, Bun ${await version(
      BUN,
    )}, Deno ${Deno.version.deno}.`,
);

for (
  const [title, measure] of Object.entries({
    "Import and first answers": measureStartup,
    "Bundle size": measureWeight,
    "Time per call": measureCalls,
    "Heap after import": measureHeap,
    "Hangs and refusals": measureScore,
  })
) {
  console.log(`\n## ${title}\n\n${await measure(project)}`);
}
