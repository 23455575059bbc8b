// @ts-check
// Bundles the ES modules in npm/dist/esm into the files that Node, Bun and Deno load.
//
// Each file that a program loads costs it about half a millisecond. So an entry that
// starts often is one file. The others are a few lines each over one shared file, which
// keeps the package small.
import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { COMMAND, DIST, DROP_INS, ENTRIES, wayTo } from "./manifest.mjs";

const ESM = join(DIST, "esm");

/** @typedef {"esm" | "cjs"} Format */

const SMALL = [".", "./apply", ...DROP_INS.map(({ subpath }) => subpath)];

/** The entries that are one file. In CommonJS the two large ones would add 130 kB. */
const ONE_FILE = { esm: [...SMALL, "./ask", "./auto"], cjs: SMALL };

/** The other ES modules, which the shared file serves. */
const SHARED = ENTRIES.filter(({ subpath }) => !ONE_FILE.esm.includes(subpath));

/** `/ask` loads the second only when it puts a question, by an `import()` in the first. */
const [LATE, LOADED] = ["ask/wiring/_late", "ask/wiring/_loaded"];

/**
 * Makes that import static, since a late one would stop a user's bundler from making one
 * file. Returns the module as it was, for the one flat file that keeps it.
 */
export function loadAtOnce() {
  const path = join(ESM, `${LATE}.js`);
  const late = readFileSync(path, "utf8");
  writeFileSync(path, `export * from "${wayTo(LATE, LOADED)}";\n`);
  return late;
}

/**
 * What `require` gives for a drop-in is the default export of its shape. This makes that
 * its own `default` too, for those who `require` a version that is an ES module.
 */
const WITH_DEFAULT =
  `(value) => Object.defineProperty(value, "default", { value })`;

/** What `import` loads: the text of each file, by its path in npm/dist. @param {string} late */
export async function flattenModules(late) {
  const stems = [...SHARED.map(({ stem }) => stem), LOADED];
  const all = await Promise.all(stems.map((stem) => reexport(stem)));
  const files = [["_shared", await flatten(all.join("\n"), "esm")]];

  for (const { subpath, stem } of ENTRIES) {
    const shared = wayTo(stem, "_shared");
    const plugins = [loadLate(late.replaceAll(wayTo(LATE, LOADED), shared))];
    files.push([
      stem,
      ONE_FILE.esm.includes(subpath)
        ? await flatten(await reexport(stem), "esm", { plugins })
        : await reexport(stem, shared),
    ]);
  }
  // The pragma tells Bun that there is nothing to transpile.
  return Object.fromEntries(
    files.map(([stem, text]) => [`flat/${stem}.js`, `// @bun\n${text}`]),
  );
}

/** What `require` loads. The shared file sets up each entry only when it is asked for it. */
export async function flattenScripts() {
  /** @type {Record<string, string>} */
  const files = {};
  let all = "";
  for (const { subpath, stem, required } of ENTRIES) {
    const shape = DROP_INS.find((dropIn) => dropIn.stem === stem)?.shape;
    if (ONE_FILE.cjs.includes(subpath)) {
      files[`script/${required}.js`] = shape
        ? await flattenShape(shape)
        : await flatten(await reexport(stem), "cjs");
      continue;
    }
    all += `exports["${subpath}"] = () => require("./${stem}.js");\n`;
    files[`script/${required}.js`] = `module.exports = require("${
      wayTo(stem, "_shared")
    }")["${subpath}"]();\n`;
  }
  return { ...files, "script/_shared.js": await flatten(all, "cjs") };
}

/** The command, which takes the entries that it uses from flat/. */
export async function flattenCommand() {
  const external = SHARED.map(({ stem }) => stem);
  const plugin = onModules(external, (stem) => ({
    path: wayTo(`esm/${COMMAND.stem}`, `flat/${stem}`),
    external: true,
  }));
  return await flatten(`import "./${COMMAND.stem}.js";`, "esm", {
    plugins: [plugin],
    // The manifest tells bundlers that only /apply acts when it is imported.
    ignoreAnnotations: true,
  });
}

/** A drop-in as one CommonJS file. @param {string} shape */
export function flattenShape(shape, target = "es2022") {
  const source = `import shape from "./${shape}.js";
    module.exports = (${WITH_DEFAULT})(shape);`;
  return flatten(source, "cjs", {
    target,
    logOverride: { "commonjs-variable-in-esm": "silent" },
  });
}

/** Unlike `export *`, this fails if two modules have a name in common. @param {string} stem */
async function reexport(stem, from = `./${stem}.js`) {
  const names = await exportsOf(stem);
  // /apply exports nothing, and acts when it is imported.
  return names.length > 0
    ? `export { ${names.join(", ")} } from "${from}";\n`
    : `import "${from}";\n`;
}

/** A plugin that puts this text in place of LATE, and leaves its import alone. @param {string} contents */
function loadLate(contents) {
  const { name, setup } = onModules(
    [LATE],
    (path) => ({ path, namespace: "late" }),
  );
  const own = { filter: /./, namespace: "late" };
  return /** @type {import("esbuild").Plugin} */ ({
    name,
    setup(bundler) {
      setup(bundler);
      bundler.onResolve(own, ({ path }) => ({ path, external: true }));
      bundler.onLoad(own, () => ({ contents }));
    },
  });
}

/**
 * A plugin that resolves these modules in its own way.
 *
 * @param {string[]} stems
 * @param {(stem: string) => import("esbuild").OnResolveResult} resolve
 * @returns {import("esbuild").Plugin}
 */
function onModules(stems, resolve) {
  return {
    name: "modules",
    setup: (bundler) =>
      bundler.onResolve(
        { filter: /^\./, namespace: "file" },
        ({ path, resolveDir }) => {
          const file = relative(ESM, join(resolveDir, path)).replaceAll(
            "\\",
            "/",
          );
          const stem = stems.find((stem) => file === `${stem}.js`);
          return stem ? resolve(stem) : undefined;
        },
      ),
  };
}

/** @param {string} stem */
async function exportsOf(stem) {
  const { metafile } = await build({
    entryPoints: [join(ESM, `${stem}.js`)],
    // Only a bundle follows `export *`.
    bundle: true,
    format: "esm",
    platform: "node",
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

/** @param {string} contents @param {Format} format @param {import("esbuild").BuildOptions} [options] */
async function flatten(contents, format, options) {
  const { outputFiles = [] } = await build({
    stdin: { contents, resolveDir: ESM },
    absWorkingDir: ESM,
    bundle: true,
    minify: true,
    // V8 parses an arrow with no braces at once, and a function when it is called.
    supported: { arrow: false },
    format,
    platform: "node",
    target: "es2022",
    ...options,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}
