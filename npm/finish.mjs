// @ts-check
// The last step of both builds. It takes the ES modules and declarations that
// dnt or tsc left in npm/dist/esm, and lays out the package that is published.
//
// Each file that a program loads costs it about half a millisecond, so in flat/
// (ES modules) and script/ (CommonJS) every entry is one file. esm/ keeps the
// modules apart, for bundlers.
import { build, stop, transform } from "esbuild";
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, posix } from "node:path";
import {
  COMMAND,
  DIST,
  ENTRIES,
  manifest,
  publishedFiles,
  ROOT,
} from "./manifest.mjs";

const ESM = join(DIST, "esm");

export async function finish() {
  const files = new Map([...await flatten(), ...declarations()]);
  files.set("package.json", json(manifest("")));
  // Bundlers look for `sideEffects` in the nearest manifest.
  files.set(
    "script/package.json",
    json({ type: "commonjs", sideEffects: false }),
  );

  rmSync(DIST, { recursive: true });
  for (const [path, text] of files) {
    mkdirSync(dirname(join(DIST, path)), { recursive: true });
    writeFileSync(join(DIST, path), text, {
      mode: text.startsWith("#!") ? 0o755 : 0o644,
    });
  }
  for (const name of ["LICENSE", "README.md"]) {
    copyFileSync(join(ROOT, name), join(DIST, name));
  }
}

/** @returns {Promise<Map<string, string>>} The JavaScript, by path. */
async function flatten() {
  const files = new Map();
  for (const { stem } of ENTRIES) {
    const source = `export * from "./${stem}.js";`;
    files.set(`script/${stem}.js`, await bundle(source, "cjs"));
    files.set(`flat/${stem}.js`, await bundle(source, "esm"));
  }

  for (const source of await publishedFiles()) {
    if (source.startsWith(posix.dirname(COMMAND.stem))) continue;
    // Printed again, so that it is the same whichever compiler made it.
    const path = source.replace(/\.ts$/, ".js");
    const { code } = await transform(readFileSync(join(ESM, path), "utf8"));
    if (code) files.set(`esm/${path}`, code);
  }

  const text = await bundle(`import "./${COMMAND.stem}.js";`, "esm");
  files.set(`esm/${COMMAND.stem}.js`, `#!/usr/bin/env node\n${text}`);

  await stop();
  return files;
}

/** @param {string} contents @param {"esm" | "cjs"} format */
async function bundle(contents, format) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ESM },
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

/** @returns {Map<string, string>} The declarations that the entries reach. */
function declarations() {
  const files = new Map();
  const stems = new Set(ENTRIES.map(({ stem }) => stem));

  for (const stem of stems) {
    const text = readFileSync(join(ESM, `${stem}.d.ts`), "utf8").replace(
      // tsc leaves `.ts` in declarations, which older compilers cannot follow.
      /from "(\.[^"]*)\.[jt]s"/g,
      (_, path) => {
        stems.add(posix.join(posix.dirname(stem), path));
        return `from "${path}.js"`;
      },
    );
    files.set(`esm/${stem}.d.ts`, text).set(`script/${stem}.d.ts`, text);
  }
  return files;
}

/** @param {unknown} value */
function json(value) {
  return `${JSON.stringify(value, null, 2)}\n`;
}
