// @ts-check
// The published types: what the entries export, and what that refers to. A decision's
// own types stay out, since they need a newer compiler than users may have.
import { posix } from "node:path";
import ts from "typescript";
import { compile } from "./compile.mjs";

/**
 * @param {string[]} entries Their stems.
 * @returns {Map<string, string>} The declarations, by stem.
 */
export function publicDeclarations(entries) {
  const files = new Map(
    [...compile("d.ts")].map(([path, text]) => [
      path.slice(0, -".d.ts".length),
      ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true),
    ]),
  );
  /** Statements, and the names in an import. @type {Set<ts.Node>} */
  const kept = new Set();

  /** Keeps what a file declares by that name, or else all of it. @param {string} stem @param {string} [name] */
  function keep(stem, name) {
    for (const statement of files.get(stem)?.statements ?? []) {
      if (
        ts.isImportDeclaration(statement) || ts.isExportDeclaration(statement)
      ) {
        follow(stem, statement, name);
      } else if (
        !kept.has(statement) && (!name || nameOf(statement) === name)
      ) {
        kept.add(statement);
        for (const identifier of identifiersIn(statement)) {
          keep(stem, identifier);
        }
      }
    }
  }

  /** @param {string} stem @param {ts.ImportDeclaration | ts.ExportDeclaration} statement @param {string} [name] */
  function follow(stem, statement, name) {
    const from = statement.moduleSpecifier?.getText().slice(1, -`.ts"`.length);
    if (!from) return void kept.add(statement); // `export {}`
    const target = posix.join(posix.dirname(stem), from);
    const list = ts.isImportDeclaration(statement)
      ? statement.importClause?.namedBindings
      : statement.exportClause;

    const isWhole = !list || ts.isNamespaceImport(list) ||
      ts.isNamespaceExport(list);
    for (const item of isWhole ? [list] : list.elements) {
      if (kept.has(item ?? statement) || (name && item?.name.text !== name)) {
        continue;
      }
      kept.add(statement).add(item ?? statement);
      keep(
        target,
        item && "propertyName" in item
          ? (item.propertyName ?? item.name).text
          : undefined,
      );
    }
  }

  for (const stem of entries) keep(stem);
  return new Map(
    [...files].filter(([, file]) =>
      file.statements.some((statement) => kept.has(statement))
    )
      .map(([stem, file]) => [stem, print(file, kept)]),
  );
}

/** @param {ts.SourceFile} file @param {Set<ts.Node>} kept */
function print(file, kept) {
  const text = file.statements.filter((statement) => kept.has(statement)).map(
    (statement) => {
      const list = ts.isImportDeclaration(statement) &&
        statement.importClause?.namedBindings;
      if (!list || !ts.isNamedImports(list)) return statement.getFullText();
      const names = list.elements.filter((item) => kept.has(item)).map((item) =>
        item.getText()
      );
      return statement.getFullText().replace(
        list.getText(),
        `{ ${names.join(", ")} }`,
      );
    },
  ).join("");
  // tsc leaves `.ts` in declarations, which older compilers cannot follow.
  return `${
    text.trim().replace(/((?:from |import\()"\.[^"]*)\.ts"/g, '$1.js"')
  }\n`;
}

/** @param {ts.Statement} statement */
function nameOf(statement) {
  const [declaration] = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations
    : [statement];
  return ts.getNameOfDeclaration(/** @type {ts.Declaration} */ (declaration))
    ?.getText();
}

/** The names that a node refers to. @param {ts.Node} node @returns {string[]} */
function identifiersIn(node) {
  if (ts.isIdentifier(node)) {
    return "name" in node.parent && node.parent.name === node
      ? []
      : [node.text];
  }
  /** @type {string[]} */
  const names = [];
  ts.forEachChild(node, (child) => void names.push(...identifiersIn(child)));
  return names;
}
