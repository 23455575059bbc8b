// @ts-check
// Builds the npm package with tsc, where dnt is out of reach.
//
// package.json runs this as `postprepare`, for an install from git, and as `prepack`.
// As `prepare` it would count as an install script, which npm warns about.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { installTools } from "./install.mjs";
import { DIST } from "./manifest.mjs";

installTools();
const { compile } = await import("./compile.mjs");
const { finish } = await import("./finish.mjs");

const modules = compile("js");
rmSync(DIST, { recursive: true, force: true });
for (const [path, text] of modules) {
  mkdirSync(dirname(join(DIST, "esm", path)), { recursive: true });
  writeFileSync(join(DIST, "esm", path), text);
}
await finish();
