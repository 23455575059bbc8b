// @ts-check
// Builds the npm package with tsc, where dnt is out of reach. It leaves in npm/dist
// what dnt would: the ES modules and their declarations.
//
// package.json runs this as `postprepare`, for an install from git, and as `prepack`.
// As `prepare` it would count as an install script, which npm warns about.
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { installTools } from "../scripts/install.mjs";
import { DIST, ROOT, ROOTS } from "./manifest.mjs";

installTools();
const { default: ts } = await import("typescript");
const { finish, write } = await import("./finish.mjs");

const program = ts.createProgram(ROOTS.map((path) => join(ROOT, path)), {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2022.d.ts"],
  types: ["node"],
  typeRoots: [join(ROOT, "node_modules/@types")],
  skipLibCheck: true,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  newLine: ts.NewLineKind.LineFeed,
  rewriteRelativeImportExtensions: true,
  declaration: true,
});
const problems = ts.getPreEmitDiagnostics(program);
if (problems.length > 0) {
  throw new Error(ts.formatDiagnostics(problems, ts.createCompilerHost({})));
}

rmSync(DIST, { recursive: true, force: true });
program.emit(undefined, (file, emitted) => {
  write(join("esm", relative(ROOT, file)), emitted);
});
await finish("tsc");
