// The time from the first import to the last answer, in fresh processes.
import { inTerminal } from "../../tests/support/pty.ts";
import { BUN, DENO_RUN, NODE, output } from "../../tests/support/run.ts";
import { table } from "../_markdown.ts";
import { EMPTY, FIVE, ours, sample, save, STD_ENV } from "./programs.ts";

const ROUNDS = 41;

const RUNTIMES = [
  { name: "Node", start: [NODE], us: ours(), target: 0.8 },
  { name: "Bun", start: [BUN], us: ours(), target: 0.5 },
  {
    name: "Deno",
    start: [...DENO_RUN, "-A", "--node-modules-dir=manual"],
    us: ours("./source/adapters/mod.ts", "./source/policy/mod.ts"),
    target: 0.3,
  },
];

export async function measureStartup(project: string): Promise<string> {
  const options = {
    cwd: project,
    env: { TERM: "xterm-256color", LANG: "en_US.UTF-8" },
  };
  const places = {
    terminal: async (command: string[]) =>
      (await inTerminal(command, options)).screen,
    pipes: (command: string[]) => output(command, options),
  };

  const rows = [];
  for (const { name, start, us, target } of RUNTIMES) {
    const files = [EMPTY, us, STD_ENV, FIVE].map(({ load, ask }) =>
      save(
        project,
        `const start = performance.now();\n${load}\nglobalThis.answers = ${ask};\nconst took = performance.now() - start;\nconsole.log(String(took));`,
      )
    );
    for (const [place, runIn] of Object.entries(places)) {
      const run = (file: string) => runIn([...start, file]);
      await sample(files, 1, run); // warms the caches
      const medians = await sample(files, ROUNDS, run);
      rows.push([
        `${name}, ${place}`,
        ...medians.map((ms) => `${ms.toFixed(1)} ms`),
        (medians[1]! / medians[2]!).toFixed(2),
        `${target}`,
      ]);
    }
  }
  return table([
    "Where",
    "Empty",
    "This package",
    "std-env pair",
    "Five packages",
    "Ours / pair",
    "Target",
  ], rows);
}
