// Reads the package's own source, for the generated files and the rule tests.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { AGENT_TABLE } from "../detect/_agent_table.ts";
import type { Table } from "../detect/_markers.ts";
import { BUILDS, HOSTS, PULL_REQUESTS } from "../detect/_provider_table.ts";
import { ROOT } from "../npm/manifest.mjs";

/** The files and folders that hold published code. */
export const PUBLISHED = [
  "mod.ts",
  "terminal.ts",
  "adapters",
  "cli",
  "detect",
  "internal",
  "policy",
];

/** The text of each published source file, by its path from `root`. */
export function readSources(root: string = ROOT): Map<string, string> {
  const paths = PUBLISHED.flatMap((name) =>
    name.endsWith(".ts")
      ? name
      : readdirSync(join(root, name), { recursive: true }).map((file) =>
        `${name}/${file}`
      )
  );
  return new Map(
    paths.filter((path) => path.endsWith(".ts") && !path.endsWith("_test.ts"))
      .sort()
      .map((path) => [path, Deno.readTextFileSync(join(root, path))]),
  );
}

/**
 * The variables that a file names: as `env.NAME`, or in capitals as a string, a
 * key or a destructured name. Comments do not count.
 */
export function variablesIn(text: string): Set<string> {
  const names = new Set<string>();
  const visit = (node: ts.Node) => {
    if (
      ts.isPropertyAccessExpression(node) &&
      /\benv$/.test(node.expression.getText())
    ) {
      if (
        !ts.isCallExpression(node.parent) || node.parent.expression !== node
      ) names.add(node.name.text);
    }
    const word = ts.isStringLiteralLike(node)
      ? node.text
      : ts.isBindingElement(node)
      ? (node.propertyName ?? node.name).getText()
      : ts.isPropertyAssignment(node)
      ? node.name.getText()
      : "";
    if (/^[A-Z][A-Z0-9_]+$/.test(word)) names.add(word);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", text, ts.ScriptTarget.Latest, true));
  return names;
}

/** Every variable that the library can read, sorted. */
export function listVariables(): string[] {
  const tables: Table[] = [AGENT_TABLE, BUILDS, HOSTS, PULL_REQUESTS];
  const inTables = tables.flatMap((table) => Object.values(table).flat())
    .flatMap((marker) =>
      typeof marker === "string" ? marker : Object.keys(marker)
    )
    .filter((name) => name !== "stdin" && name !== "stdout");
  const inRules = [...readSources()]
    .filter(([path]) => !path.startsWith("cli/") && !path.endsWith("_table.ts"))
    .flatMap(([, text]) => [...variablesIn(text)]);
  return [...new Set([...inTables, ...inRules])].sort();
}
