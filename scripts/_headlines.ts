// The README's figures, taken from the tables that the benchmark has measured.
import { measuredBlock, table } from "./_markdown.ts";

/** `figures` is the text of docs/figures.md. */
export function headlineTable(figures: string): string {
  /** The cells of one row, after its label. */
  function cells(block: string, label: string): string[] {
    const row = measuredBlock(block).exec(figures)?.[0].split("\n")
      .find((line) => line.startsWith(`| ${label}`));
    if (!row) throw new Error(`Cannot find "${label}" in the table ${block}`);
    return row.split("|").slice(2, -1).map((cell) => cell.trim());
  }

  /** The hangs and the refusals, of agents and runners together. */
  function counts(label: string): number[] {
    const [, agents = [], runners = []] = cells("score", label)
      .map((cell) => cell.match(/\d+/g)?.map(Number) ?? []);
    return agents.map((count, index) => count + runners[index]!);
  }

  const [nobody, people] = counts("Hangs / refusals");
  const scores = ["The questions", "That, with std-env"].map(counts);
  const labels = ["This package", "The std-env pair"];
  const times = labels.map((label) => cells("program", label));
  return table(
    ["", "This package", "std-env, is-unicode-supported, readline"],
    [
      [
        `Hangs, in ${nobody} recordings where nobody could answer`,
        ...scores.map(([hangs]) => `${hangs}`),
      ],
      [
        `Refusals, in ${people} recordings where a person could`,
        ...scores.map(([, refusals]) => `${refusals}`),
      ],
      ...["Node", "Bun", "Deno"].map((runtime, column) => [
        `The program above with \`--yes\`, in ${runtime}`,
        ...times.map((row) => row[column]!),
      ]),
      ...["Node", "Bun", "Deno"].map((runtime, column) => [
        `Until its question appears, in ${runtime}`,
        ...["Until the question", "The same, with"].map((label) =>
          cells("program", label)[column]!
        ),
      ]),
      [
        "Six questions answered from memory, in Node",
        ...["This package", "readline"].map((label) =>
          cells("by-heart", label)[0]!
        ),
      ],
      ["Installed size", ...labels.map((label) => cells("install", label)[0]!)],
    ],
  );
}
