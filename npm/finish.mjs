// @ts-check
// The last step of both builds. It flattens what dnt or tsc left in npm/dist, and
// writes the manifests, the command and the drop-ins' packages.
//
// Each file that a program loads costs it about half a millisecond, so in flat/
// (ES modules) and script/ (CommonJS) every entry is one file. Both come from esm/,
// since CommonJS cannot be tree-shaken. esm/ stays readable, for bundlers.
import { build, stop } from "esbuild";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageFiles, requireTypes } from "./drop_ins.mjs";
import {
  ACT_AT_IMPORT,
  COMMAND,
  DIST,
  DROP_INS,
  ENTRIES,
  manifest,
  ROOT,
} from "./manifest.mjs";
import { listVendors } from "./vendors.mjs";

const ESM = join(DIST, "esm");

/** The README, and all that it links to. */
const DOCUMENTS = [
  "CONTRIBUTING.md",
  "LICENSE",
  "README.md",
  "docs",
  "examples",
];

/** @param {"dnt" | "tsc"} compiler */
export async function finish(compiler) {
  dropUnflattened();
  write("package.json", json({ ...manifest(""), _generatedBy: compiler }));
  // Bundlers look for `sideEffects` in the nearest manifest.
  write(
    "script/package.json",
    json({
      type: "commonjs",
      sideEffects: ACT_AT_IMPORT.map((path) => `./${path}`),
    }),
  );
  for (const path of DOCUMENTS) {
    cpSync(join(ROOT, path), join(DIST, path), { recursive: true });
  }

  for (const { stem, required } of ENTRIES) {
    const shape = DROP_INS.find((dropIn) => dropIn.stem === stem)?.shape;
    const script = shape ? requiring(shape) : entry(stem);
    write(`script/${required}.js`, await flatten(script, "cjs"));
    // The pragma tells Bun that there is nothing to transpile.
    write(`flat/${stem}.js`, `// @bun\n${await flatten(entry(stem), "esm")}`);
  }
  const command = await flatten(entry(COMMAND.stem), "esm");
  write(`esm/${COMMAND.stem}.js`, `#!/usr/bin/env node\n${command}`, 0o755);

  for (const dropIn of DROP_INS) {
    write(`script/${dropIn.required}.d.ts`, requireTypes(dropIn));
    const folder = `compat/${dropIn.original}`;
    const files = {
      ...packageFiles(dropIn),
      // It stands alone, for tools that read no `exports` and no newer syntax.
      "index.cjs": await flatten(requiring(dropIn.shape), "cjs", "es2019"),
      ...dropIn.original === "ci-info" &&
        { "vendors.json": json(await listVendors()) },
    };
    for (const [name, text] of Object.entries(files)) {
      write(`${folder}/${name}`, text);
    }
    cpSync(join(ROOT, "LICENSE"), join(DIST, folder, "LICENSE"));
  }
  await stop();
}

/** Of what dnt writes, its CommonJS modules and its manifests are replaced. */
function dropUnflattened() {
  const modules = readdirSync(join(DIST, "script"), { recursive: true })
    .map((path) => `script/${path}`).filter((path) => path.endsWith(".js"));
  for (const path of [...modules, "esm/package.json", ".npmignore"]) {
    rmSync(join(DIST, path), { force: true });
  }
}

/** @param {string} stem */
const entry = (stem) => ({ entryPoints: [`./${stem}.js`] });

/**
 * A module that is a drop-in's shape. It is its own `default` too, for those who
 * `require` a version that is an ES module.
 *
 * @param {string} shape
 */
function requiring(shape) {
  const contents = `import shape from "./${shape}.js";
    module.exports = Object.defineProperty(shape, "default", { value: shape });`;
  return { stdin: { contents, resolveDir: ESM } };
}

/** @param {import("esbuild").BuildOptions} source @param {"esm" | "cjs"} format */
async function flatten(source, format, target = "es2022") {
  const { outputFiles = [] } = await build({
    ...source,
    absWorkingDir: ESM,
    bundle: true,
    minify: true,
    // V8 parses an arrow with no braces at once, and a function when it is called.
    supported: { arrow: false },
    format,
    platform: "node",
    target,
    // A drop-in's shape is imported, and then assigned to `module.exports`.
    logOverride: { "commonjs-variable-in-esm": "silent" },
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** @param {string} path In npm/dist. @param {string} text */
export function write(path, text, mode = 0o644) {
  const file = join(DIST, path);
  mkdirSync(dirname(file), { recursive: true });
  // An existing file would keep its mode.
  rmSync(file, { force: true });
  writeFileSync(file, text, { mode });
}

/** @param {unknown} value */
function json(value) {
  return `${JSON.stringify(value, null, 2)}\n`;
}
