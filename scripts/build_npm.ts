// Builds the npm package with dnt, into npm/dist.
import { build, emptyDir } from "@deno/dnt";
import ts from "typescript";
import { finish } from "../npm/finish.mjs";
import { DIST, METADATA, ROOT, ROOTS } from "../npm/manifest.mjs";
import { readSources } from "./_source.ts";

// This version of dnt tries to download a `node:` module, unless it is mapped.
const builtins = [...readSources().values()]
  .flatMap((text) => ts.preProcessFile(text).importedFiles)
  .map(({ fileName }) => fileName).filter((name) => name.startsWith("node:"));

Deno.chdir(ROOT);
await emptyDir(DIST);

await build({
  // `finish` writes the manifest, so these names are never seen.
  entryPoints: ROOTS.map((path) => ({ name: `./${path}`, path: `./${path}` })),
  outDir: DIST,
  package: METADATA,
  shims: {},
  mappings: Object.fromEntries(builtins.map((name) => [name, { name }])),
  // dnt adds polyfills for any lower target, and for `Object.hasOwn` at any.
  compilerOptions: { target: "Latest", lib: ["ES2022"] },
  typeCheck: "both",
  declaration: "inline",
  scriptModule: "cjs",
  // The types of Node's modules are found in the checkout's node_modules.
  skipNpmInstall: true,
  skipSourceOutput: true,
  // The package has tests of its own, in tests/.
  test: false,
  postBuild: () => finish("dnt"),
});
