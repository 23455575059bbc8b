// Builds the npm package with dnt, into npm/dist.
import { build, emptyDir } from "@deno/dnt";
import { finish } from "../npm/finish.mjs";
import { COMMAND, DIST, ENTRIES, METADATA, ROOT } from "../npm/manifest.mjs";

Deno.chdir(ROOT);
await emptyDir(DIST);

await build({
  entryPoints: [
    ...ENTRIES.map(({ subpath, stem }) => ({
      name: subpath,
      path: `./${stem}.ts`,
    })),
    { kind: "bin", name: COMMAND.name, path: `./${COMMAND.stem}.ts` },
  ],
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
