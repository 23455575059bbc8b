// @ts-check
// The last step of both builds. It takes the ES modules and declarations that
// dnt or tsc left in npm/dist/esm, and lays out the package that is published.
//
// Each file that a program loads costs it about half a millisecond, so every
// entry is flattened into one file.
import { build, stop } from "esbuild";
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
  ROOT,
  SHARING,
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
  const shared = [];

  for (const { subpath, stem } of ENTRIES) {
    const source = `export * from "./${stem}.js";`;
    files.set(`script/${stem}.js`, (await bundle(source, "cjs")).text);

    const { text, names } = await bundle(source, "esm");
    if (subpath === SHARING.standalone.subpath) {
      files.set(`esm/${SHARING.standalone.file}`, text);
    }
    if (SHARING.subpaths.includes(subpath)) {
      shared.push(source);
      const path = posix.relative(posix.dirname(stem), SHARING.file);
      files.set(
        `esm/${stem}.js`,
        `export { ${names.join(", ")} } from "${path}";\n`,
      );
    } else {
      files.set(`esm/${stem}.js`, text);
    }
  }
  files.set(
    `esm/${SHARING.file}`,
    (await bundle(shared.join("\n"), "esm")).text,
  );

  const { text } = await bundle(`import "./${COMMAND.stem}.js";`, "esm");
  files.set(`esm/${COMMAND.stem}.js`, `#!/usr/bin/env node\n${text}`);

  await stop();
  return files;
}

/** @param {string} contents @param {"esm" | "cjs"} format */
async function bundle(contents, format) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: ESM },
    absWorkingDir: ESM,
    bundle: true,
    format,
    platform: "node",
    target: "es2022",
    // Keep the command, which is nothing but a side effect.
    ignoreAnnotations: true,
    metafile: true,
    write: false,
  });
  return {
    text: outputFiles.map(({ text }) => text).join(""),
    names: Object.values(metafile.outputs).flatMap(({ exports }) => exports),
  };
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
