// @ts-check
// What the npm package is. Both builds and the root package.json follow this
// file, which takes the name, the version and the entries from deno.json.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "npm", "dist");

/** @type {{ name: string, version: string, license: string, exports: Record<string, string> }} */
const config = JSON.parse(readFileSync(join(ROOT, "deno.json"), "utf8"));
const { "./cli": cli = "", ...library } = config.exports;

/** @param {string} source */
const stemOf = (source) => source.slice("./".length, -".ts".length);

const COMPAT = "./compat/";

/**
 * The library's entries. A stem is a path with no extension. `required` is the one
 * that `require` loads, which for a drop-in has another shape.
 */
export const ENTRIES = Object.entries(library).map(([subpath, source]) => ({
  subpath,
  specifier: config.name + subpath.slice(".".length),
  stem: stemOf(source),
  required: stemOf(source) + (subpath.startsWith(COMPAT) ? ".require" : ""),
}));

/**
 * The entries that stand in for another package. `require` gives the default export
 * of `shape`: that is `_NAME_require.ts` if there is one, and else the entry.
 */
export const DROP_INS = ENTRIES.filter(({ subpath }) =>
  subpath.startsWith(COMPAT)
).map((entry) => {
  const original = entry.subpath.slice(COMPAT.length);
  const shape = `${entry.stem.replace("/", "/_")}_require`;
  return {
    ...entry,
    original,
    name: `${posix.dirname(config.name)}/${original}`,
    shape: existsSync(join(ROOT, `${shape}.ts`)) ? shape : entry.stem,
  };
});

/** On npm the command is a `bin`, not an export: loading it runs it. */
export const COMMAND = { name: "roundel-terminal", stem: stemOf(cli) };

/** The specifier by which one module imports another. @param {string} from @param {string} to */
export function wayTo(from, to) {
  const path = posix.relative(posix.dirname(from), `${to}.js`);
  return path.startsWith(".") ? path : `./${path}`;
}

/** The source files that a build starts from. */
export const ROOTS = [
  ...new Set([
    ...[...ENTRIES, COMMAND].map(({ stem }) => stem),
    ...DROP_INS.map(({ shape }) => shape),
  ]),
].map((stem) => `${stem}.ts`);

/**
 * The source files that these reach, types included.
 *
 * @param {string[]} roots
 */
export async function publishedFiles(roots = ROOTS) {
  const { default: ts } = await import("typescript");
  const paths = new Set(roots);
  for (const path of paths) {
    const text = readFileSync(join(ROOT, path), "utf8");
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!fileName.startsWith(".")) continue;
      paths.add(posix.join(posix.dirname(path), fileName));
    }
  }
  return [...paths].sort();
}

export const METADATA = {
  name: config.name,
  version: config.version,
  description:
    "Is anybody there to type, can the terminal draw a tick, are colour and motion welcome, and why.",
  keywords: [
    "terminal",
    "tty",
    "interactive",
    "unicode",
    "color",
    "ci",
    "agent",
    "accessibility",
  ],
  license: config.license,
  engines: { node: ">=18" },
};

/** Bundlers must keep these. The drop-ins only read at import, so what is unused may go. */
export const ACT_AT_IMPORT = ["apply.js"];

/** Every package that is published, the main one first. */
export const PACKAGES = [
  { name: config.name, folder: DIST },
  ...DROP_INS.map(({ name, original }) => ({
    name,
    folder: join(DIST, "compat", original),
  })),
].map((entry) => ({
  ...entry,
  tarball: `${entry.name.slice(1).replace("/", "-")}-${config.version}.tgz`,
}));

/**
 * The README for the package, which does not hold the pages that it links to. The links
 * go to the repository if its address is given. Otherwise they only name the file.
 *
 * @param {string} [repository]
 */
export function readme(repository) {
  return readFileSync(join(ROOT, "README.md"), "utf8").replace(
    /(!?)\[([^\]]*)\]\((?!https:|#)([^)#]*)([^)]*)\)/g,
    (_, image, text, path, anchor) => {
      if (!repository) return `${text} (\`${path}\` in the repository)`;
      const base = `${repository}/${image ? "raw" : "blob"}/v${config.version}`;
      return `${image}[${text}](${base}/${path}${anchor})`;
    },
  );
}

/**
 * The published fields of a package.json.
 *
 * @param {string} base The way from that file to the build, ending in a slash.
 */
export function manifest(base) {
  /** @param {string} path */
  const at = (path) => `./${base}${path}`;

  /**
   * Bundlers match `module`, and get the modules one by one. Node, Bun and Deno match
   * `node`. A drop-in has another shape for `require`, which only script/ gives.
   *
   * @param {typeof ENTRIES[number]} entry
   */
  const conditions = ({ stem, required }) => ({
    import: {
      types: at(`types/${stem}.d.mts`),
      module: at(`esm/${stem}.js`),
      node: at(`flat/${stem}.js`),
      default: at(`esm/${stem}.js`),
    },
    require: {
      types: at(`types/${required}.d.ts`),
      ...required === stem && { module: at(`esm/${stem}.js`) },
      default: at(`script/${required}.js`),
    },
  });

  return {
    ...METADATA,
    type: "module",
    sideEffects: ["esm", "flat"].flatMap((format) =>
      ACT_AT_IMPORT.map((path) => `./${base}${format}/${path}`)
    ),
    files: ["esm", "flat", "script", "types"].map((folder) => base + folder),
    bin: { [COMMAND.name]: `${base}esm/${COMMAND.stem}.js` },
    exports: {
      ...Object.fromEntries(
        ENTRIES.map((entry) => [entry.subpath, conditions(entry)]),
      ),
      "./package.json": "./package.json",
    },
    // For tools that do not read `exports`.
    main: at("script/mod.js"),
    types: at("types/mod.d.ts"),
    typesVersions: {
      "*": Object.fromEntries(
        ENTRIES.filter(({ subpath }) => subpath !== ".").map((
          { subpath, required },
        ) => [subpath.slice("./".length), [at(`types/${required}.d.ts`)]]),
      ),
    },
  };
}
