// @ts-check
// `deno check` on the entries, the examples and the tooling.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { ROOT, ROOTS } from "../npm/manifest.mjs";
import { runDeno } from "./run_deno.mjs";

const tooling = [
  "examples",
  "lab",
  "lab/consumers",
  "npm",
  "scripts/std",
  "scripts",
]
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`)
  )
  // Tests and the dnt script import from JSR, which may be out of reach.
  .filter((path) =>
    /\.(ts|mjs)$/.test(path) && !/_test|checks\.ts|build_npm/.test(path)
  );

process.exitCode = runDeno([
  "check",
  "--node-modules-dir=manual",
  ...ROOTS,
  ...tooling,
]);
