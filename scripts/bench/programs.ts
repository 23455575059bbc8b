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

export const TWO_IMPORTS: Program = {
  label: "`/adapters` and `/policy`",
  load: `const { currentHost } = await import("@roundel/terminal/adapters");
    const { canAsk, charset, colorLevel } = await import("@roundel/terminal/policy");
    const host = currentHost();`,
  ask: "[canAsk(host), charset(host), colorLevel(host)]",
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

/** What `/auto` does beyond the five, as far as any package does it. */
export const MORE_PEERS = [
  "supports-hyperlinks",
  "terminal-size",
  "is-wsl",
  "is-inside-container",
];

export const NINE: Program = {
  label: "The nine packages",
  load: [FIVE.load, ...MORE_PEERS.map((name) => `await import("${name}");`)]
    .join("\n"),
  ask: FIVE.ask,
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

export const EMPTY: Program = {
  label: "An empty package",
  load: `await import("empty");`,
  ask: "[]",
};

/** The least that any package must do to answer, and so the true limit. */
export const FLOOR: Program = {
  label: "The smallest possible package",
  load: `const { answers } = await import("least");`,
  ask: "answers()",
};

const LEAST = `export function answers() {
  const { Deno } = globalThis;
  const streams = Deno
    ? [Deno.stdin, Deno.stdout, Deno.stderr].map((stream) => stream.isTerminal())
    : [0, 1, 2].map(process.getBuiltinModule("node:tty").isatty);
  return [streams, ["CI", "TERM"].map((name) => Deno ? Deno.env.get(name) : process.env[name])];
}`;

/** Writes the packages that {@linkcode EMPTY} and {@linkcode FLOOR} import. */
export function installYardsticks(project: string): void {
  installOneFile(project, "empty", "export {};");
  installOneFile(project, "least", LEAST);
}

function installOneFile(project: string, name: string, source: string): void {
  const directory = `${project}/node_modules/${name}`;
  Deno.mkdirSync(directory, { recursive: true });
  Deno.writeTextFileSync(
    `${directory}/package.json`,
    `{ "name": "${name}", "version": "1.0.0", "type": "module", "exports": "./index.js" }`,
  );
  Deno.writeTextFileSync(`${directory}/index.js`, source);
}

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
