// The files that follow from others. `deno task generate` writes them, and a test
// fails while one is stale.
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { RETIRED, VENDORS } from "../compat/_ci_vendors.ts";
import {
  directDependency,
  overrides,
  pnpmOverrides,
  resolutions,
} from "../npm/drop_ins.mjs";
import { manifest, METADATA, ROOT } from "../npm/manifest.mjs";
import {
  abilityTable,
  agentTable,
  differenceTables,
  dropInDifferenceTable,
  emulatorList,
  linkDifferenceTable,
  providerTable,
} from "./_doc_tables.ts";
import { headlineTable } from "./_headlines.ts";
import { fillBlocks, jsonBlock, yamlBlock } from "./_markdown.ts";
import { listVariables } from "./_variables.ts";

const TABLES = new Map<string, () => string>([
  ["headlines", () => headlineTable(read("docs/figures.md"))],
  ["agents", agentTable],
  ["providers", providerTable],
  ["differences", differenceTables],
  ["abilities", abilityTable],
  ["emulators", emulatorList],
  ["link-differences", linkDifferenceTable],
  ["drop-in-differences", dropInDifferenceTable],
  ["overrides", () => jsonBlock({ overrides: overrides() })],
  ["pnpm", () => yamlBlock("overrides", pnpmOverrides())],
  ["direct", () => jsonBlock({ dependencies: directDependency() })],
  ["resolutions", () => jsonBlock({ resolutions: resolutions() })],
]);

const read = (path: string) => Deno.readTextFileSync(join(ROOT, path));

/** A block is one of the tables, or else a file to show. */
export function renderBlock(name: string): string {
  // The tests run the file itself, so `deno test --doc` can ignore this copy.
  return TABLES.get(name)?.() ??
    `\`\`\`${extname(name) === ".ts" ? "ts" : "js"} ignore\n${
      read(name)
    }\`\`\``;
}

/** What each generated file should hold, by its path. */
export function generatedFiles(): Map<string, string> {
  const pages = readdirSync(join(ROOT, "docs")).filter((name) =>
    name.endsWith(".md")
  ).map((name) => `docs/${name}`);
  const rootManifest = {
    ...JSON.parse(read("package.json")),
    ...manifest("npm/dist/"),
  };

  return new Map([
    ...["README.md", ...pages].map((path) =>
      [path, fillBlocks(read(path), renderBlock)] as const
    ),
    ["package.json", `${JSON.stringify(rootManifest, null, 2)}\n`],
    [
      "compat/_ci_constants.ts",
      `// Written by \`deno task generate\`, from _ci_vendors.ts.
import { found } from "./_ci_found.ts";

${
        Object.entries(VENDORS).map(([name, display]) =>
          `/** ${display}. */\nexport const ${name.toUpperCase()}: boolean = found.includes("${name}");\n`
        ).join("")
      }${
        Object.entries(RETIRED).map(([constant, name]) =>
          `/** Before version 4. */\nexport const ${constant}: boolean = found.includes("${name}");\n`
        ).join("")
      }`,
    ],
    [
      "cli/_generated.ts",
      `// Written by \`deno task generate\`, from deno.json and the library's tables and reads.

/** The package's version. */
export const VERSION = "${METADATA.version}";

/** Every variable that the package can read. */
export const VARIABLES: readonly string[] = [
${listVariables().map((name) => `  "${name}",`).join("\n")}
];
`,
    ],
  ]);
}
