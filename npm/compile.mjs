// @ts-check
// The locked tsc, on the published source.
import { join, relative } from "node:path";
import ts from "typescript";
import { ROOT, ROOTS } from "./manifest.mjs";

/**
 * Checks the types, and returns the ES modules or the declarations by their path.
 *
 * @param {"js" | "d.ts"} kind
 * @returns {Map<string, string>}
 */
export function compile(kind) {
  const files = new Map();
  /** @type {ts.WriteFileCallback} */
  const write = (path, text) => {
    if (path.endsWith(`.${kind}`)) {
      files.set(relative(ROOT, path).replaceAll("\\", "/"), text);
    }
  };
  checked().emit(undefined, write, undefined, kind === "d.ts");
  return files;
}

/** @type {ts.Program | undefined} */
let program;

function checked() {
  if (program) return program;
  program = ts.createProgram(ROOTS.map((path) => join(ROOT, path)), {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    // Only the probe may use Node's types; tests/source_rules_test.ts holds that.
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
  if (problems.length === 0) return program;
  throw new Error(
    `Cannot compile:\n${
      ts.formatDiagnostics(problems, ts.createCompilerHost({}))
    }`,
  );
}
