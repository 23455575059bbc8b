const COLUMNS = 80;

/**
 * Wraps ASCII text that starts in column `indent`, and indents its later lines
 * to match. A line breaks at a space, else after a comma, else at the margin.
 */
export function hang(text: string, indent: number): string {
  const width = COLUMNS - indent;
  const lines = [];
  let rest = text;
  while (rest.length > width) {
    const end = rest.lastIndexOf(" ", width) + 1 ||
      rest.lastIndexOf(",", width - 1) + 1 || width;
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end);
  }
  return [...lines, rest].join(`\n${" ".repeat(indent)}`);
}
