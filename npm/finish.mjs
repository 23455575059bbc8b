// @ts-check
// The last step of both builds. It takes the ES modules that
// dnt or tsc left in npm/dist/esm, and lays out the packages that are published.
//
// Each file that a program loads costs it about half a millisecond, so in flat/
// (ES modules) and script/ (CommonJS) every entry is one file. esm/ keeps the
// modules apart and readable, for bundlers.
import { build, stop, transform } from "esbuild";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { publicDeclarations } from "./declarations.mjs";
import { packageFiles, requireTypes } from "./drop_ins.mjs";
import {
  COMMAND,
  DIST,
  DROP_INS,
  ENTRIES,
  manifest,
  publishedFiles,
  ROOT,
} from "./manifest.mjs";

import { FIRST_ANSWERS, functionsCalled, tune } from "./tune.mjs";

const ESM = join(DIST, "esm");

/** @typedef {Map<string, string>} Files Text, by its path in npm/dist. */

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), "utf8");

export async function finish() {
  const types = publicDeclarations([
    ...ENTRIES.map(({ stem }) => stem),
    ...DROP_INS.map(({ shape }) => shape),
  ]);
  const files = new Map([
    ...await flatten(),
    ...await modules(),
    ...declarations(types),
    ...dropIns(types),
    ...documents(),
  ]);
  await stop();

  files.set("package.json", json(manifest("")));
  // Bundlers look for `sideEffects` in the nearest manifest.
  files.set(
    "script/package.json",
    json({ type: "commonjs", sideEffects: ["./compat/*"] }),
  );

  rmSync(DIST, { recursive: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(DIST, path)), { recursive: true });
    writeFileSync(join(DIST, path), text, {
      mode: text.startsWith("#!") ? 0o755 : 0o644,
    });
  }
}

/** @returns {Promise<Files>} Each entry, and the command, in one piece. */
async function flatten() {
  const files = new Map();
  const eager = await functionsCalled(
    await bundle(
      { stdin: { contents: FIRST_ANSWERS, resolveDir: ESM } },
      "esm",
    ),
  );

  for (const { stem, required } of ENTRIES) {
    const entry = { entryPoints: [`./${stem}.js`] };
    const shape = DROP_INS.find((dropIn) => dropIn.stem === stem)?.shape;
    const contents = `module.exports = require("./${shape}.js").default;`;
    const script = shape ? { stdin: { contents, resolveDir: ESM } } : entry;
    files.set(
      `script/${required}.js`,
      await tune(await bundle(script, "cjs"), "cjs", eager),
    );
    // The pragma tells Bun that there is nothing to transpile.
    files.set(
      `flat/${stem}.js`,
      `// @bun\n${await tune(await bundle(entry, "esm"), "esm", eager)}`,
    );
  }

  const contents = `import "./${COMMAND.stem}.js";`;
  const text = await bundle({ stdin: { contents, resolveDir: ESM } }, "esm");
  return files.set(`esm/${COMMAND.stem}.js`, `#!/usr/bin/env node\n${text}`);
}

/** @param {import("esbuild").BuildOptions} source @param {"esm" | "cjs"} format */
async function bundle(source, format) {
  const { outputFiles = [] } = await build({
    ...source,
    absWorkingDir: ESM,
    bundle: true,
    format,
    platform: "node",
    target: "es2022",
    // Keep the command, which is nothing but a side effect.
    ignoreAnnotations: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** @returns {Promise<Files>} The library's modules, one by one. */
async function modules() {
  const files = new Map();
  for (
    const source of await publishedFiles(
      ENTRIES.map(({ stem }) => `${stem}.ts`),
    )
  ) {
    // Printed again, so that it is the same whichever compiler made it.
    const path = source.replace(/\.ts$/, ".js");
    const { code } = await transform(read(ESM, path));
    if (code) files.set(`esm/${path}`, code);
  }
  return files;
}

/** @param {Map<string, string>} types @returns {Files} */
function declarations(types) {
  const files = new Map();
  for (const [stem, text] of types) {
    files.set(`esm/${stem}.d.ts`, text).set(`script/${stem}.d.ts`, text);
  }
  return files;
}

/**
 * @param {Map<string, string>} types
 * @returns {Files} The drop-ins' types for `require`, and their own packages.
 */
function dropIns(types) {
  const files = new Map();
  for (const dropIn of DROP_INS) {
    const own = types.get(dropIn.stem) ?? "";
    files.set(`script/${dropIn.required}.d.ts`, requireTypes(dropIn, own));

    const texts = {
      ...packageFiles(dropIn, own),
      LICENSE: read(ROOT, "LICENSE"),
    };
    for (const [name, text] of Object.entries(texts)) {
      files.set(`compat/${dropIn.original}/${name}`, text);
    }
  }
  return files;
}

/** @returns {Files} The README, and all that it links to. */
function documents() {
  const paths = ["docs", "examples"].flatMap((folder) =>
    readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`)
  );
  return new Map(
    ["CONTRIBUTING.md", "LICENSE", "README.md", ...paths].map((
      path,
    ) => [path, read(ROOT, path)]),
  );
}

/** @param {unknown} value */
function json(value) {
  return `${JSON.stringify(value, null, 2)}\n`;
}
