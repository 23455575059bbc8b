// @ts-check
// `npm run lab -- consumers`: installs the heavy users of what the drop-ins replace,
// and runs checks.ts on them. That needs no sandbox: it talks only to its own registry.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { installNode } from "../../scripts/programs.mjs";
import { runDeno } from "../../scripts/run_deno.mjs";
import { fromNpm, INSTALLED } from "../install.mjs";
import { NODE_MAJOR } from "../sandbox.mjs";

await import("../../npm/build.mjs");
installNode(NODE_MAJOR);

/** Not consumers: Vite's peer, what Yarn 4 adds, and the users of the versions in Yarn's exceptions. */
const ALSO_SERVED = [
  "terser@5",
  "node-gyp@11",
  "chalk-2@npm:chalk@2.3.0",
  "postcss-5@npm:postcss@5.2.18",
];

const packages = JSON.parse(
  readFileSync(new URL("packages.json", import.meta.url), "utf8"),
);
fromNpm(
  join(INSTALLED, "consumers"),
  ...Object.entries(packages).map((entry) => entry.join("@")),
  ...ALSO_SERVED,
);
fromNpm(join(INSTALLED, "pnpm"), "pnpm@latest");

process.exit(
  runDeno([
    "test",
    "-A",
    "--no-check",
    "--node-modules-dir=manual",
    "--import-map=scripts/std/import_map.json",
    "lab/consumers/checks.ts",
  ]),
);
