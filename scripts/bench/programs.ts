// What is measured: the same questions, put to each contender.

export interface Program {
  label: string;
  /** Statements that load the contender. */
  load: string;
  /** An expression for its answers. */
  ask: string;
}

export const AUTO: Program = {
  label: "`/auto`",
  load: `const { terminal } = await import("@roundel/terminal/auto");
    const term = terminal();`,
  ask: "[term.canAsk, term.charset, term.stdout.colorLevel]",
};

export const QUIET_PROBE: Program = {
  label: "`/auto`, after a quiet probe",
  load: `const { terminal } = await import("@roundel/terminal/auto");
    const { probe } = await import("@roundel/terminal/probe");
    const term = terminal([], await probe(undefined, { quiet: true }));`,
  ask: AUTO.ask,
};

export const STD_ENV: Program = {
  label: "The std-env pair",
  load: `const std = await import("std-env");
    const { default: isUnicodeSupported } = await import("is-unicode-supported");`,
  ask:
    "[std.hasTTY && !std.isCI && !std.isAgent, isUnicodeSupported(), std.isColorSupported]",
};

export const FIVE: Program = {
  label: "The five packages",
  load: `const { default: isInteractive } = await import("is-interactive");
    const { default: isUnicodeSupported } = await import("is-unicode-supported");
    const { default: ci } = await import("ci-info");
    const { determineAgent } = await import("@vercel/detect-agent");
    const { default: color } = await import("supports-color");`,
  ask:
    "[!(await determineAgent()).isAgent && isInteractive() && !ci.isCI, isUnicodeSupported(), color.stdout]",
};

/** The README's program, as an author would write it with the std-env pair and readline. */
export const README_WITH_PEERS =
  `import { createInterface } from "node:readline/promises";
import isUnicodeSupported from "is-unicode-supported";
import { hasTTY, isAgent, isCI } from "std-env";

async function confirm(question) {
  if (!hasTTY || isCI || isAgent) return false;
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return await lines.question(question).finally(() => lines.close()) === "y";
}

if (!process.argv.includes("--yes") && !await confirm("Deploy? ")) process.exit(1);
console.log(isUnicodeSupported() ? "✔" : "ok", "Deployed");`;

/** Saves a module in the project, and returns its path. */
export function save(project: string, source: string): string {
  const path = Deno.makeTempFileSync({ dir: project, suffix: ".mjs" });
  Deno.writeTextFileSync(path, source);
  return path;
}

/**
 * Runs the files in turn, round after round, so that drift falls on all alike. Each
 * round starts with another. Returns each file's measures, by round.
 */
export async function sample(
  files: string[],
  rounds: number,
  run: (file: string) => Promise<number>,
): Promise<number[][]> {
  for (const file of files) await run(file); // warms the caches
  const samples = files.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const turn of files.keys()) {
      const index = (round + turn) % files.length;
      const file = files[index]!;
      const value = await run(file);
      if (!(value > 0)) throw new Error(`Cannot measure ${file}`);
      samples[index]!.push(value);
    }
  }
  return samples;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;
}
