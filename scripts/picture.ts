// Draws docs/report.svg from what the built command prints in a real terminal.
import { join } from "node:path";
import { COMMAND, DIST, ROOT } from "../npm/manifest.mjs";
import { inTerminal } from "../tests/support/pty.ts";
import { NODE } from "../tests/support/run.ts";

const [CELL_WIDTH, LINE_HEIGHT, MARGIN] = [8.4, 18, 16];
const STYLES: Record<string, string> = {
  1: ` font-weight="bold"`,
  32: ` fill="#7ee787"`,
  33: ` fill="#e3b341"`,
};

const { screen } = await inTerminal([
  NODE,
  join(DIST, "esm", `${COMMAND.stem}.js`),
], {
  env: {
    TERM: "xterm-kitty",
    COLORTERM: "truecolor",
    DISPLAY: ":0",
    CLAUDECODE: "1",
  },
});
const lines = screen.trimEnd().split("\n");

/** Each word is placed by its column, so that any font lines up. */
function draw(line: string, row: number): string {
  let column = 0;
  const words = `0m${line}`.split("\x1b[").map((part) => {
    const [, code = "", text = ""] = /^(\d+)m(.*)/.exec(part)!;
    const start = column;
    column += text.length;
    return [...text.matchAll(/\S+( \S+)*/g)].map(({ 0: word, index }) => {
      const x = (MARGIN + (start + index) * CELL_WIDTH).toFixed(1);
      const escaped = word.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      return `<tspan x="${x}"${STYLES[code] ?? ""}>${escaped}</tspan>`;
    }).join("");
  }).join("");
  return words &&
    `<text y="${MARGIN + 13 + row * LINE_HEIGHT}">${words}</text>\n`;
}

const [width, height] = [
  80 * CELL_WIDTH + 2 * MARGIN,
  lines.length * LINE_HEIGHT + 2 * MARGIN,
];
Deno.writeTextFileSync(
  join(ROOT, "docs/report.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="monospace" font-size="14" fill="#e6edf3">
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${lines.map(draw).join("")}</svg>
`,
);
