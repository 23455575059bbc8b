// @ts-check
// What the build adds for each entry under ./compat/: its shape for `require`, and
// a package of its own, since `overrides` cannot name a subpath.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { DIST, DROP_INS, METADATA } from "./manifest.mjs";

/** @typedef {typeof DROP_INS[number]} DropIn */

/**
 * The versions of each original that its drop-in can stand in for. Older ones have
 * another shape, and newer ones are not known yet.
 *
 * @type {Record<string, string>}
 */
const RANGES = {
  "ci-info": ">=1 <5",
  "is-interactive": ">=1 <3",
  "is-unicode-supported": "<3",
  "std-env": ">=2 <5",
  "supports-color": ">=5 <12",
  "supports-hyperlinks": ">=1 <6",
};

/** The last versions of the commonest users of an older supports-color, and what each needs. */
const OLD_PARENTS = {
  "chalk@npm:1.1.3/supports-color": "2.0.0",
  "chalk@npm:2.3.0/supports-color": "4.5.0",
  "postcss@npm:5.2.18/supports-color": "3.2.3",
};

/** @param {DropIn} dropIn */
const aliasOf = ({ name }) => `npm:${name}@^${METADATA.version}`;

/**
 * Some tools go ahead without asking where is-interactive is false, as np publishes. So
 * it is replaced only for the spinner, which asks for it by one of these ranges.
 */
const SCOPED = {
  original: "is-interactive",
  parent: "ora",
  asked: ["^1.0.0", "^2.0.0"],
};

/** @param {DropIn} dropIn */
const withRange = ({ original }) => `${original}@${RANGES[original]}`;

/** The block that switches a dependency tree, under npm and Bun. */
export function overrides(dropIns = DROP_INS) {
  return Object.fromEntries(dropIns.map((dropIn) => {
    const [key, alias] = [withRange(dropIn), aliasOf(dropIn)];
    return dropIn.original === SCOPED.original
      ? [SCOPED.parent, { [key]: alias }]
      : [key, alias];
  }));
}

/** The same for pnpm. */
export function pnpmOverrides() {
  return Object.fromEntries(DROP_INS.map((dropIn) => {
    const scope = dropIn.original === SCOPED.original
      ? `${SCOPED.parent}>`
      : "";
    return [scope + withRange(dropIn), aliasOf(dropIn)];
  }));
}

/**
 * The same for Yarn, which takes no range, and goes by the first key that fits. Yarn 1
 * would give ora's copy to all who ask by the same range, so it must not know those keys.
 */
export function resolutions() {
  const entries = DROP_INS.flatMap((dropIn) => {
    const { original } = dropIn;
    const keys = original === SCOPED.original
      ? SCOPED.asked.map((range) => `${SCOPED.parent}/${original}@npm:${range}`)
      : [original];
    return keys.map((key) => [key, aliasOf(dropIn)]);
  });
  return { ...OLD_PARENTS, ...Object.fromEntries(entries) };
}

/** The alias for a project that depends on an original itself. */
export function directDependency() {
  const dropIn = DROP_INS.filter(({ original }) => original === "std-env");
  return Object.fromEntries(dropIn.map((one) => [one.original, aliasOf(one)]));
}

/** @param {string} stem */
const declarationsOf = (stem) =>
  readFileSync(join(DIST, "esm", `${stem}.d.ts`), "utf8");

/**
 * The names of the types that a module exports, those of `export *` included.
 *
 * @param {string} stem
 * @returns {string[]}
 */
function typesOf(stem) {
  const exported =
    /^export (?:(?:type|interface) (\w+)|type \{ (.*) \}|\* from "(.*)\.[jt]s")/gm;
  return [...declarationsOf(stem).matchAll(exported)].flatMap((
    [, one, list, path],
  ) => one ?? list?.split(", ") ?? typesOf(posix.join(stem, "..", path ?? "")));
}

/** The declarations of `module.exports = <the shape's default export>`. @param {DropIn} dropIn */
export function requireTypes({ stem, shape }) {
  /** @param {string} to */
  const from = (to) => `import("./${posix.basename(to)}.js")`;
  const lines = typesOf(stem).map((name) =>
    `type ${name} = ${from(stem)}.${name};`
  );

  const namespaces = /^export declare namespace (\w+) \{([^]*?)^\}/gm;
  for (
    const [, space, body = ""] of declarationsOf(stem).matchAll(namespaces)
  ) {
    const types = [...body.matchAll(/^ +type (\w+)/gm)]
      .map(([, name]) => `type ${name} = ${from(stem)}.${space}.${name};`);
    lines.push(`namespace ${space} { ${types.join(" ")} }`);
  }
  return `declare const dropIn: typeof ${from(shape)}.default;
declare namespace dropIn {
${lines.map((line) => `  ${line}\n`).join("")}}
export = dropIn;
`;
}

/** The small package's files, by name, but for those that are built. @param {DropIn} dropIn */
export function packageFiles(dropIn) {
  const { name, original, specifier } = dropIn;
  const esm =
    `export * from "${specifier}";\nexport { default } from "${specifier}";\n`;
  const description = `A drop-in for ${original}, made from ${METADATA.name}.`;
  const manifest = {
    name,
    version: METADATA.version,
    description,
    license: METADATA.license,
    type: "module",
    sideEffects: false,
    engines: METADATA.engines,
    main: "./index.cjs",
    types: "./index.d.cts",
    exports: {
      ".": {
        import: { types: "./index.d.ts", default: "./index.js" },
        require: { types: "./index.d.cts", default: "./index.cjs" },
      },
      ...original === "ci-info" &&
        { "./vendors": "./vendors.json", "./vendors.json": "./vendors.json" },
      "./package.json": "./package.json",
    },
    dependencies: { [METADATA.name]: `^${METADATA.version}` },
  };
  return {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "index.js": esm,
    "index.d.ts": esm,
    "index.d.cts":
      `import dropIn = require("${specifier}");\nexport = dropIn;\n`,
    "README.md": `# ${name}

${description} To use it in a dependency tree, add this to \`package.json\`:

\`\`\`json
${JSON.stringify({ overrides: overrides([dropIn]) }, null, 2)}
\`\`\`

\`docs/migrating.md\` in the repository of ${METADATA.name} has the blocks for pnpm and Yarn, and lists where the answers differ.
`,
  };
}
