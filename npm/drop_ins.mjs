// @ts-check
// What the build adds for each entry under ./compat/: its shape for `require`, and
// a package of its own, since `overrides` cannot name a subpath.
import { posix } from "node:path";
import { DROP_INS, METADATA } from "./manifest.mjs";

/** @typedef {typeof DROP_INS[number]} DropIn */

/** The block that switches a dependency tree. */
export function overrides() {
  return Object.fromEntries(
    DROP_INS.map((
      { original, name },
    ) => [original, `npm:${name}@^${METADATA.version}`]),
  );
}

/**
 * The declarations of `module.exports = <the shape's default export>`.
 *
 * @param {DropIn} dropIn
 * @param {string} declarations The entry's own.
 */
export function requireTypes({ stem, shape }, declarations) {
  /** @param {string} to */
  const path = (to) => `./${posix.basename(to)}.js`;
  const types = [...declarations.matchAll(/^export (?:type|interface) (\w+)/gm)]
    .map(([, name]) => `  type ${name} = import("${path(stem)}").${name};\n`);
  return `declare const dropIn: typeof import("${path(shape)}").default;
declare namespace dropIn {
${types.join("")}}
export = dropIn;
`;
}

/**
 * The files of the small package, by name.
 *
 * @param {DropIn} dropIn
 * @param {string} declarations The entry's own.
 */
export function packageFiles({ name, original, specifier }, declarations) {
  const hasDefault = /^export default /m.test(declarations);
  const esm = `export * from "${specifier}";\n` +
    (hasDefault ? `export { default } from "${specifier}";\n` : "");
  const description =
    `A drop-in for ${original}, with the answers of ${METADATA.name}.`;
  const manifest = {
    name,
    version: METADATA.version,
    description,
    license: METADATA.license,
    type: "module",
    engines: METADATA.engines,
    main: "./index.cjs",
    types: "./index.d.cts",
    exports: {
      ".": {
        import: { types: "./index.d.ts", default: "./index.js" },
        require: { types: "./index.d.cts", default: "./index.cjs" },
      },
      "./package.json": "./package.json",
    },
    dependencies: { [METADATA.name]: `^${METADATA.version}` },
  };
  const block = { overrides: { [original]: overrides()[original] } };
  return {
    "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
    "index.js": esm,
    "index.d.ts": esm,
    "index.cjs": `module.exports = require("${specifier}");\n`,
    "index.d.cts":
      `import dropIn = require("${specifier}");\nexport = dropIn;\n`,
    "README.md": `# ${name}

${description} To use it throughout a dependency tree, add this to \`package.json\`:

\`\`\`json
${JSON.stringify(block, null, 2)}
\`\`\`

\`docs/migrating.md\` in ${METADATA.name} lists where the answers differ.
`,
  };
}
