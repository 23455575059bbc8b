// What is measured: the same questions, put to each contender.

export interface Program {
  label: string;
  /** Statements that load the contender. */
  load: string;
  /** An expression for its answers. */
  ask: string;
}

/** `adapters` and `policy` are the specifiers to import. */
export function ours(
  adapters = "@roundel/terminal/adapters",
  policy = "@roundel/terminal/policy",
): Program {
  return {
    label: "This package",
    load: `const { currentHost } = await import("${adapters}");
      const { canAsk, charset, colorLevel } = await import("${policy}");
      const host = currentHost();`,
    ask: "[canAsk(host), charset(host), colorLevel(host)]",
  };
}

export const STD_ENV: Program = {
  label: "std-env with is-unicode-supported",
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

export const EMPTY: Program = {
  label: "An empty package",
  load: `await import("empty");`,
  ask: "[]",
};

/** Writes the package that {@linkcode EMPTY} imports. */
export function installEmpty(project: string): void {
  const directory = `${project}/node_modules/empty`;
  Deno.mkdirSync(directory, { recursive: true });
  Deno.writeTextFileSync(
    `${directory}/package.json`,
    `{ "name": "empty", "version": "1.0.0", "type": "module", "exports": "./index.js" }`,
  );
  Deno.writeTextFileSync(`${directory}/index.js`, "export {};");
}

/**
 * Saves a module in the project, and returns its path. Its `import()` calls are
 * hidden from Deno, which would do part of their work before any clock starts.
 */
export function save(project: string, source: string): string {
  const path = Deno.makeTempFileSync({ dir: project, suffix: ".mjs" });
  Deno.writeTextFileSync(
    path,
    source.replaceAll(/import\(("[^"]+")\)/g, "import(String($1))"),
  );
  return path;
}

/**
 * Runs the files in turn, round after round, so that drift falls on all alike.
 * Returns the median of the number that each one prints.
 */
export async function sample(
  files: string[],
  rounds: number,
  run: (file: string) => Promise<string>,
): Promise<number[]> {
  const samples = files.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, file] of files.entries()) {
      samples[index]!.push(Number(await run(file)));
    }
  }
  return samples.map((values) =>
    values.toSorted((a, b) => a - b)[Math.floor(rounds / 2)]!
  );
}
