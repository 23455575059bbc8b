// @ts-check
// Rolls the declarations in npm/dist/esm up into one file, with their doc comments. It is
// CommonJS, which both formats can import, and each entry re-exports its names from there.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import ts from "typescript";
import { requireTypes } from "./drop_ins.mjs";
import { DIST, DROP_INS, ENTRIES, wayTo } from "./manifest.mjs";

/** @param {string} stem */
const fileOf = (stem) => join(DIST, "esm", `${stem}.d.ts`);

/** The text of each file, by its path in npm/dist. */
export async function rollUpTypes() {
  const stems = new Set([
    ...ENTRIES.map(({ stem }) => stem),
    ...DROP_INS.map(({ shape }) => shape),
  ]);
  const program = ts.createProgram([...stems].map(fileOf), {
    noLib: true,
    types: [],
  });
  const checker = program.getTypeChecker();

  /** @type {Record<string, string>} */
  const files = { "types/package.json": `{ "type": "commonjs" }\n` };
  const taken = new Set(["default"]);
  let index = "";
  for (const stem of stems) {
    const source =
      /** @type {ts.SourceFile} */ (program.getSourceFile(fileOf(stem)));
    const module = checker.getSymbolAtLocation(source);
    const names = module ? checker.getExportsOfModule(module) : [];
    // Two entries may each have a name of their own, such as `isCI`.
    const pairs = names.map(({ name }) => {
      const alias = taken.has(name) ? `${name}$${taken.size}` : name;
      taken.add(alias);
      return [name, alias];
    });
    index += reexport(pairs, `./${stem}.js`);
    const own = pairs.map((pair) => pair.toReversed());
    files[`types/${stem}.d.ts`] = reexport(own, wayTo(stem, "_all"));
  }

  writeFileSync(fileOf("_all"), index);
  const bundle = await rollup({
    input: fileOf("_all"),
    external: /^node:/,
    plugins: [dts()],
  });
  files["types/_all.d.ts"] = (await bundle.generate({})).output[0].code;

  for (const { stem } of ENTRIES) {
    files[`types/${stem}.d.mts`] = files[`types/${stem}.d.ts`] ?? "";
  }
  for (const dropIn of DROP_INS) {
    files[`types/${dropIn.required}.d.ts`] = requireTypes(dropIn);
  }
  return files;
}

/** @param {string[][]} pairs Each name there, and the name that it gets here. @param {string} from */
function reexport(pairs, from) {
  const names = pairs.map(([there, here]) =>
    there === here ? here : `${there} as ${here}`
  );
  return `export { ${names.join(", ")} } from "${from}";\n`;
}
