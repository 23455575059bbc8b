/** A Markdown table, aligned so that it reads in a terminal too. */
export function table(header: string[], rows: string[][]): string {
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => cell.replaceAll("|", "\\|"))
  );
  const widths = header.map((_, column) =>
    Math.max(3, ...cells.map((row) => row[column]!.length))
  );
  return cells.toSpliced(1, 0, widths.map((width) => "-".repeat(width)))
    .map((row) =>
      `| ${
        row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")
      } |`
    )
    .join("\n");
}

/** A block of JSON. */
export function jsonBlock(value: object): string {
  return `\`\`\`json\n${JSON.stringify(value, null, 2)}\n\`\`\``;
}

/** A block of YAML, with one map of strings. */
export function yamlBlock(name: string, map: Record<string, string>): string {
  const lines = Object.entries(map).map(([key, value]) =>
    `  "${key}": "${value}"\n`
  );
  return `\`\`\`yaml\n${name}:\n${lines.join("")}\`\`\``;
}

/** A paragraph, wrapped as `deno fmt` wraps it. */
export function paragraph(text: string): string {
  return text.match(/\S.{0,79}(?= |$)/g)!.join("\n");
}

/** Rewrites each `<!-- generated: NAME -->` block of a page with `render(NAME)`. */
export function fillBlocks(
  page: string,
  render: (name: string) => string,
): string {
  return page.replace(
    /(<!-- generated: (\S+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${render(name)}\n\n${end}`,
  );
}

/** Matches what the benchmark has written under `<!-- measured: NAME -->`. */
export function measuredBlock(name: string): RegExp {
  return new RegExp(
    `(?<=<!-- measured: ${name} -->\\n\\n)[^]*?(?=\\n\\n<!-- end -->)`,
  );
}
