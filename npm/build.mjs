// @ts-check
// Builds the npm package with tsc, where dnt is out of reach. This is `prepare`,
// so an install from git runs it.
import { rmSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { installTools } from "./install.mjs";
import { DIST, ROOT, ROOTS } from "./manifest.mjs";

installTools();
const { default: ts } = await import("typescript");
const { finish } = await import("./finish.mjs");

rmSync(DIST, { recursive: true, force: true });

const program = ts.createProgram(
  ROOTS.map((path) => join(ROOT, path)),
  {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    // Only the probe may use Node's types; tests/source_rules_test.ts holds that.
    lib: ["lib.es2022.d.ts"],
    types: ["node"],
    typeRoots: [join(ROOT, "node_modules/@types")],
    skipLibCheck: true,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    rewriteRelativeImportExtensions: true,
    declaration: true,
    rootDir: ROOT,
    outDir: join(DIST, "esm"),
  },
);

const problems = ts.getPreEmitDiagnostics(program);
if (problems.length > 0) {
  console.error(ts.formatDiagnostics(problems, ts.createCompilerHost({})));
  process.exit(1);
}
program.emit();

await finish();
