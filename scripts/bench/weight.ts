// Bytes in a user's node_modules, and in their bundle.
import { join } from "node:path";
import { FIVE_PEERS, weigh } from "../../tests/support/bundle.ts";
import { measureFolder } from "../../tests/support/package.ts";
import { table } from "../_markdown.ts";
import { FIVE, STD_ENV } from "./programs.ts";

export function measureInstall(project: string): string {
  const packages = {
    "This package": ["@roundel/terminal"],
    [STD_ENV.label]: ["std-env", "is-unicode-supported"],
    [FIVE.label]: FIVE_PEERS.names,
  };
  const rows = Object.entries(packages).map(([label, names]) => {
    let [bytes, files] = [0, 0];
    for (const name of names) {
      const folder = measureFolder(join(project, "node_modules", name));
      bytes += folder.bytes;
      files += folder.files;
    }
    return [label, `${Math.round(bytes / 1000)} kB`, `${files}`];
  });
  return table(["Installed", "Size", "Files"], rows);
}

export async function measureWeight(project: string): Promise<string> {
  const bundles = [
    ...["", "/auto", "/ask"].map((subpath) => `@roundel/terminal${subpath}`)
      .map((specifier) => [`\`${specifier}\``, `export * from "${specifier}"`]),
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
