// Measures the packed package beside its peers, in one run, and writes the results
// into docs/figures.md, which gives the method.
import { cpSync, existsSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import config from "../deno.json" with { type: "json" };
import { DIST, DROP_INS, ROOT } from "../npm/manifest.mjs";
import { FIVE_PEERS } from "../tests/support/bundle.ts";
import { copyInto, installPackage } from "../tests/support/package.ts";
import { BUN, NODE, output } from "../tests/support/run.ts";
import { measuredBlock, paragraph } from "./_markdown.ts";
import { PUBLISHED } from "./_source.ts";
import { measureByHeart } from "./bench/by_heart.ts";
import { measureScore } from "./bench/score.ts";
import {
  measureDropIns,
  measureProbe,
  measureProgram,
  measureStartup,
  SOURCE_MAP,
} from "./bench/startup.ts";
import { measureInstall, measureWeight } from "./bench/weight.ts";

const { project } = await installPackage();

// Copies, not links: following a link would slow the peers down.
const originals = DROP_INS.map(({ original }) => original);
const names = new Set([...FIVE_PEERS.names, ...originals]);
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
const imports = Object.entries(config.exports).map((
  [subpath, path],
) => [config.name + subpath.slice(1), path]);
Deno.writeTextFileSync(
  join(project, SOURCE_MAP),
  JSON.stringify({ imports: Object.fromEntries(imports) }),
);

const version = async (program: string) =>
  (await output([program, "--version"])).trim().replace("v", "");
const machine = async () =>
  paragraph(
    `The machine: ${
      cpus()[0]?.model
    }, ${cpus().length} cores, ${Deno.build.os}. ` +
      `Node ${await version(NODE)}, Bun ${await version(
        BUN,
      )}, Deno ${Deno.version.deno}.`,
  );

const path = join(ROOT, "docs/figures.md");
for (
  const [name, measure] of Object.entries({
    machine,
    score: measureScore,
    program: measureProgram,
    "by-heart": measureByHeart,
    answers: measureStartup,
    probe: measureProbe,
    "drop-ins": measureDropIns,
    install: measureInstall,
    bundles: measureWeight,
  })
) {
  // Arguments choose some of these, by name.
  if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
  const measured = await measure(project);
  console.log(`${measured}\n`);
  const page = Deno.readTextFileSync(path);
  Deno.writeTextFileSync(
    path,
    page.replace(measuredBlock(name), () => measured),
  );
}
