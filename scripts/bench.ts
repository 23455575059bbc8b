// Measures the packed package beside its peers, in one run, and prints Markdown.
// docs/figures.md gives the method.
import { cpSync, existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { DIST, DROP_INS, ROOT } from "../npm/manifest.mjs";
import { FIVE_PEERS } from "../tests/support/bundle.ts";
import { copyInto, installPackage } from "../tests/support/package.ts";
import { BUN, NODE, output } from "../tests/support/run.ts";
import { PUBLISHED } from "./_source.ts";
import { installYardsticks, MORE_PEERS } from "./bench/programs.ts";
import { measureScore } from "./bench/score.ts";
import {
  measureDropIns,
  measureProbe,
  measureStartup,
} from "./bench/startup.ts";
import { measureWeight } from "./bench/weight.ts";

const { project } = await installPackage();

// Copies, not links: following a link would slow the peers down.
const names = new Set([...FIVE_PEERS.names, ...MORE_PEERS, "std-env"]);
for (const name of names) {
  const from = join(ROOT, "node_modules", name);
  if (!existsSync(from)) continue; // it came inside its dependent
  cpSync(from, join(project, "node_modules", name), { recursive: true });
  const { dependencies = {} } = JSON.parse(
    Deno.readTextFileSync(join(from, "package.json")),
  );
  for (const dependency of Object.keys(dependencies)) names.add(dependency);
}
for (const { original, name } of DROP_INS) {
  cpSync(join(DIST, "compat", original), join(project, "node_modules", name), {
    recursive: true,
  });
}
copyInto(join(project, "source"), PUBLISHED);
installYardsticks(project);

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
    "The probe": measureProbe,
    "The drop-ins": measureDropIns,
    "Bundle size": measureWeight,
    "Hangs and refusals": measureScore,
  })
) {
  // Arguments choose sections, by a word of the title.
  if (Deno.args.length > 0 && !Deno.args.some((word) => title.includes(word))) {
    continue;
  }
  console.log(`\n## ${title}\n\n${await measure(project)}`);
}
