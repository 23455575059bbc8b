import { join } from "node:path";
import ts from "typescript";
import { ENTRIES } from "../npm/manifest.mjs";

/** A built package's types, and the names that each entry exports. */
export function readTypes(
  built: string,
): { checker: ts.TypeChecker; exportsOf(stem: string): ts.Symbol[] } {
  const fileOf = (stem: string) => join(built, "types", `${stem}.d.mts`);
  const program = ts.createProgram(ENTRIES.map(({ stem }) => fileOf(stem)), {
    module: ts.ModuleKind.Node16,
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const exportsOf = (stem: string) =>
    checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(fileOf(stem))!)!,
    );
  return { checker, exportsOf };
}

/** Each public name with its declaration, read from a built package's types. */
export function describeApi(built: string): string {
  const { checker, exportsOf } = readTypes(built);
  const printer = ts.createPrinter({
    removeComments: true,
    newLine: ts.NewLineKind.LineFeed,
  });

  const declare = (symbol: ts.Symbol) => {
    const target = symbol.flags & ts.SymbolFlags.Alias
      ? checker.getAliasedSymbol(symbol)
      : symbol;
    return target.declarations!
      .map((node) =>
        printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      )
      .join("\n").replaceAll(/^export (declare |default )?/gm, "")
      .replaceAll(/^declare /gm, "")
      // Rolling up numbers the names that two modules have.
      .replaceAll(/\$\d+\b/g, "");
  };

  return ENTRIES.map(({ subpath, stem }) => {
    const names = exportsOf(stem).toSorted((a, b) => a.name < b.name ? -1 : 1);
    return `# ${subpath}: ${names.map(({ name }) => name).join(", ")}\n\n${
      names.map(declare).join("\n")
    }\n`;
  }).join("\n");
}
