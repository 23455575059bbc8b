// @ts-check
// What the npm package is. Both builds and the root package.json follow this
// file, which takes the name, the version and the entries from deno.json.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "npm", "dist");

/** @type {{ name: string, version: string, license: string, exports: Record<string, string> }} */
const config = JSON.parse(readFileSync(join(ROOT, "deno.json"), "utf8"));
const { "./cli": cli = "", ...library } = config.exports;

/** @param {string} source */
const stemOf = (source) => source.slice("./".length, -".ts".length);

/** The library's entries. A stem is a path with no extension. */
export const ENTRIES = Object.entries(library).map(([subpath, source]) => ({
  subpath,
  specifier: config.name + subpath.slice(".".length),
  stem: stemOf(source),
}));

/** On npm the command is a `bin`, not an export: loading it runs it. */
export const COMMAND = { name: "roundel-terminal", stem: stemOf(cli) };

/** The source files that the entries and the command reach, types included. */
export async function publishedFiles() {
  const { default: ts } = await import("typescript");
  const paths = new Set([...ENTRIES, COMMAND].map(({ stem }) => `${stem}.ts`));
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
};

/**
 * The published fields of a package.json.
 *
 * @param {string} base The way from that file to the build, ending in a slash.
 */
export function manifest(base) {
  /** @param {string} format @param {string} stem */
  const target = (format, stem) => ({
    types: `./${base}${format}/${stem}.d.ts`,
    default: `./${base}${format}/${stem}.js`,
  });

  /**
   * Bundlers get the modules one by one, so that two entries share a table.
   * Node, Bun and Deno match `node`, and get each entry in one piece.
   *
   * @param {string} stem
   */
  const esm = (stem) => {
    const { types, default: modules } = target("esm", stem);
    const node = target("flat", stem).default;
    return { types, module: modules, node, default: modules };
  };

  return {
    ...METADATA,
    type: "module",
    sideEffects: false,
    engines: { node: ">=18" },
    files: [`${base}esm`, `${base}flat`, `${base}script`],
    bin: { [COMMAND.name]: `${base}esm/${COMMAND.stem}.js` },
    exports: {
      ...Object.fromEntries(ENTRIES.map(({ subpath, stem }) => [
        subpath,
        { import: esm(stem), require: target("script", stem) },
      ])),
      "./package.json": "./package.json",
    },
    // For tools that do not read `exports`.
    main: target("script", "mod").default,
    types: target("script", "mod").types,
    typesVersions: {
      "*": Object.fromEntries(
        ENTRIES.filter(({ subpath }) => subpath !== ".").map((
          { subpath, stem },
        ) => [subpath.slice("./".length), [target("script", stem).types]]),
      ),
    },
  };
}
