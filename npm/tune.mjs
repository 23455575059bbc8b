// @ts-check
// Shapes a flattened file for start-up, which is nearly all parsing and compiling.
//
// V8 skims each function when it loads a file, and parses it again at its first
// call. It parses two kinds at once: an arrow with no braces, and a function in
// parentheses. So arrows become functions, which leaves the sentences and the rare
// tables unparsed, and the functions behind the first answers get parentheses.
import { transform } from "esbuild";
import ts from "typescript";

/** What nearly every program does, for a person at a terminal. */
export const FIRST_ANSWERS = `
  import { currentHost } from "./adapters/mod.js";
  import { terminal } from "./auto.js";
  const answers = terminal(undefined, currentHost({
    env: { TERM: "xterm-256color", LANG: "C.UTF-8" },
    platform: "linux",
    getBuiltinModule: () => ({ isatty: () => true }),
  }));
  export default [answers.canAsk, answers.charset, answers.stdout.colorLevel];`;

/**
 * Runs a bundle, and returns the key of each function that it calls.
 *
 * @param {string} bundle
 * @returns {Promise<Set<string>>}
 */
export async function functionsCalled(bundle) {
  const { code, functions } = await parse(bundle);
  const counted = insert(
    code,
    functions.map((
      { body },
      index,
    ) => [(body?.getStart() ?? 0) + 1, `called.add(${index});`]),
  );
  const { called } = await import(
    `data:text/javascript,${
      encodeURIComponent(`export const called = new Set();${counted}`)
    }`
  );
  return new Set(
    functions.filter((_, index) => called.has(index)).map(keyOf),
  );
}

/**
 * @param {string} bundle
 * @param {"esm" | "cjs"} format
 * @param {Set<string>} eager The functions to compile at once.
 */
export async function tune(bundle, format, eager) {
  const { code, functions } = await parse(bundle);
  const chosen = functions.filter((node) => eager.has(keyOf(node)));
  const marked = await parse(insert(
    code,
    chosen.flatMap((node) => [
      [
        node.getStart(),
        ts.isFunctionDeclaration(node) ? `var ${node.name?.text} = (` : "(",
      ],
      [node.end, ts.isFunctionDeclaration(node) ? ");" : ")"],
    ]),
  ));

  // A declaration was hoisted, so the variable that it became goes first.
  const names = chosen.filter(ts.isFunctionDeclaration).map(({ name }) =>
    `var ${name?.text} = `
  );
  const statements = marked.file.statements.map((node) => node.getText());
  /** @param {string} text */
  const isHoisted = (text) => names.some((start) => text.startsWith(start));
  const ordered = [
    ...statements.filter(isHoisted),
    ...statements.filter((text) => !isHoisted(text)),
  ];

  const options = { format, minify: true, supported: { arrow: false } };
  return (await transform(`"use strict";${ordered.join("\n")}`, options)).code;
}

/**
 * What tells a function from others, in any bundle: the bundler numbers names that
 * clash, and indents what it wraps.
 *
 * @param {ts.Node} node
 */
function keyOf(node) {
  return node.getText().replace(/[\d\s]/g, "");
}

/** The code with its arrows turned into functions, and those. @param {string} bundle */
async function parse(bundle) {
  const { code } = await transform(bundle, { supported: { arrow: false } });
  const file = ts.createSourceFile(
    "flat.js",
    code,
    ts.ScriptTarget.Latest,
    true,
  );

  /** @type {(ts.FunctionDeclaration | ts.FunctionExpression)[]} */
  const functions = [];
  /** @param {ts.Node} node */
  const visit = (node) => {
    const isDeclared = ts.isFunctionDeclaration(node) && node.parent === file;
    if (isDeclared || ts.isFunctionExpression(node)) functions.push(node);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return { code, file, functions };
}

/** @param {string} code @param {[at: number, text: string][]} insertions */
function insert(code, insertions) {
  return [...insertions].sort(([a], [b]) => b - a)
    .reduce(
      (text, [at, added]) => text.slice(0, at) + added + text.slice(at),
      code,
    );
}
