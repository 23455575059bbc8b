// Builds the npm package with dnt, into npm/dist.
import { build, emptyDir } from "@deno/dnt";
import { finish } from "../npm/finish.mjs";
import { DIST, METADATA, ROOT, ROOTS } from "../npm/manifest.mjs";

Deno.chdir(ROOT);
await emptyDir(DIST);

await build({
  // `finish` writes the manifest, so these names are never seen.
  entryPoints: ROOTS.map((path) => ({ name: `./${path}`, path: `./${path}` })),
  outDir: DIST,
  package: METADATA,
  shims: {},
  // dnt adds polyfills for any lower target.
  compilerOptions: { target: "Latest", lib: ["ES2022"] },
  // `finish` derives CommonJS from the ES modules, as it flattens them.
  scriptModule: false,
  skipNpmInstall: true,
  skipSourceOutput: true,
  // The package has tests of its own, in tests/.
  test: false,
  postBuild: finish,
});
