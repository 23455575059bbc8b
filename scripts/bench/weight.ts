// Bytes in a user's bundle.
import { ENTRIES } from "../../npm/manifest.mjs";
import {
  FIVE_PEERS,
  SIX_FUNCTIONS,
  weigh,
} from "../../tests/support/bundle.ts";
import { table } from "../_markdown.ts";
import { FIVE, STD_ENV } from "./programs.ts";

export async function measureWeight(project: string): Promise<string> {
  const bundles = [
    ...ENTRIES.filter(({ stem }) => !stem.startsWith("compat/")).map((
      { specifier },
    ) => [`\`${specifier}\``, `export * from "${specifier}"`]),
    [
      "`colorLevel` alone",
      `export { colorLevel } from "@roundel/terminal/policy"`,
    ],
    ["The six functions", SIX_FUNCTIONS],
    [FIVE.label, FIVE_PEERS.source],
    [
      STD_ENV.label,
      `export * from "std-env"; export { default } from "is-unicode-supported"`,
    ],
  ];

  const rows = [];
  for (const [label, source] of bundles) {
    const { minified, gzipped } = await weigh(source!, project);
    rows.push([label!, `${minified}`, `${gzipped}`]);
  }
  return table(["Bundle", "Minified bytes", "Gzipped bytes"], rows);
}
