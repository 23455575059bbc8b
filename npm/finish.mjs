// @ts-check
// The last step of both builds. From the modules and declarations that dnt or tsc left in
// npm/dist/esm, it makes the whole package:
//
// - esm/     each module apart, so that a bundler keeps only what a program uses
// - flat/    what `import` loads in Node, Bun and Deno
// - script/  what `require` loads
// - types/   the declarations, which alone have the doc comments
// - compat/  the drop-ins' own packages
import { build, stop, transform } from "esbuild";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageFiles } from "./drop_ins.mjs";
import {
  flattenCommand,
  flattenModules,
  flattenScripts,
  flattenShape,
  loadAtOnce,
} from "./flatten.mjs";
import {
  ACT_AT_IMPORT,
  COMMAND,
  DIST,
  DROP_INS,
  ENTRIES,
  manifest,
  readme,
  ROOT,
} from "./manifest.mjs";
import { rollUpTypes } from "./types.mjs";
import { listVendors } from "./vendors.mjs";

/** @param {"dnt" | "tsc"} compiler */
export async function finish(compiler) {
  // esbuild reads `type` and `sideEffects` from the nearest manifest.
  const packageJson = json({ ...manifest(""), _generatedBy: compiler });
  rmSync(join(DIST, "esm/package.json"), { force: true });
  write("package.json", packageJson);

  const late = loadAtOnce();
  const license = readFileSync(join(ROOT, "LICENSE"), "utf8");
  /** @type {Record<string, string>} */
  const files = {
    "package.json": packageJson,
    "LICENSE": license,
    "README.md": readme(),
    "script/package.json": json({
      type: "commonjs",
      sideEffects: ACT_AT_IMPORT.map((path) => `./${path}`),
    }),
    ...await modulesForBundlers(),
    ...await flattenModules(late),
    ...await flattenScripts(),
    ...await rollUpTypes(),
  };
  for (const dropIn of DROP_INS) {
    const own = {
      ...packageFiles(dropIn),
      "LICENSE": license,
      // It stands alone, for tools that read no `exports` and no newer syntax.
      "index.cjs": await flattenShape(dropIn.shape, "es2019"),
      ...dropIn.original === "ci-info" &&
        { "vendors.json": json(await listVendors()) },
    };
    for (const [name, text] of Object.entries(own)) {
      files[`compat/${dropIn.original}/${name}`] = text;
    }
  }
  const command = await flattenCommand();
  await stop();

  rmSync(DIST, { recursive: true });
  for (const [path, text] of Object.entries(files)) write(path, text);
  write(`esm/${COMMAND.stem}.js`, `#!/usr/bin/env node\n${command}`, 0o755);
}

/** Each module that an entry reaches, minified by itself. */
async function modulesForBundlers() {
  const { metafile } = await build({
    entryPoints: ENTRIES.map(({ stem }) => `esm/${stem}.js`),
    absWorkingDir: DIST,
    outdir: "unused",
    bundle: true,
    format: "esm",
    platform: "node",
    metafile: true,
    write: false,
  });

  /** @type {Record<string, string>} */
  const files = {};
  for (const path of Object.keys(metafile.inputs)) {
    const source = readFileSync(join(DIST, path), "utf8");
    // To minify the white space would drop the marks that tree shaking needs.
    const minify = !source.includes("@__PURE__");
    files[path] = (await transform(source, { minify, format: "esm" })).code;
  }
  return files;
}

/** @param {string} path In npm/dist. @param {string} text */
export function write(path, text, mode = 0o644) {
  const file = join(DIST, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
}

/** @param {unknown} value */
function json(value) {
  return `${JSON.stringify(value, null, 2)}\n`;
}
