// Times in fresh processes, each in a terminal that answers at once.
import { basename, join } from "node:path";
import { DROP_INS, ROOT } from "../../npm/manifest.mjs";
import { inTerminal } from "../../tests/support/pty.ts";
import { output, RUNTIMES } from "../../tests/support/run.ts";
import { table } from "../_markdown.ts";
import {
  AUTO,
  EMPTY,
  FIVE,
  FLOOR,
  median,
  NINE,
  type Program,
  README_WITH_PEERS,
  sample,
  save,
  STD_ENV,
  twoImports,
} from "./programs.ts";

const ROUNDS = 61;

/** The milliseconds that each source takes, round by round. */
async function time(
  project: string,
  start: string[],
  sources: { before?: string; timed: string }[],
  rounds = ROUNDS,
): Promise<number[][]> {
  const files = sources.map(({ before = "", timed }) =>
    save(
      project,
      `${before}\nconst start = performance.now();\n${timed}\nconst took = performance.now() - start;\nconsole.log("\\n" + took);`,
    )
  );
  const run = async (file: string) =>
    (await inTerminal([...start, file, "--yes"], {
      cwd: project,
      env: { LANG: "en_US.UTF-8" },
      answer: "\x1b[?62c",
    })).screen;
  await sample(files, 1, run); // warms the caches
  return await sample(files, rounds, run);
}

const ms = (times: number[]) => `${median(times).toFixed(1)} ms`;

/** Taken within each round, which a machine that changes speed disturbs least. */
const ratio = (times: number[], others: number[]) =>
  median(times.map((time, round) => time / others[round]!)).toFixed(2);

/** One column for each runtime. */
async function byRuntime(
  labels: string[],
  measure: (start: string[], runtime: string) => Promise<string[]>,
): Promise<string> {
  const columns: string[][] = [];
  for (const [name, start] of Object.entries(RUNTIMES)) {
    columns.push(await measure(start, name));
  }
  return table(
    ["", "Node", "Bun", "Deno"],
    labels.map((
      label,
      row,
    ) => [label, ...columns.map((column) => column[row] ?? "")]),
  );
}

/** The README's whole program, given `--yes`. */
export function measureProgram(project: string): Promise<string> {
  const labels = ["This package", "The std-env pair with readline", "Ratio"];
  return byRuntime(labels, async (start, runtime) => {
    const example = `examples/confirm.${runtime === "deno" ? "ts" : "mjs"}`;
    const programs = [
      Deno.readTextFileSync(join(ROOT, example)),
      README_WITH_PEERS,
    ];
    const [ours = [], peers = []] = await time(
      project,
      start,
      programs.map((program) => ({
        timed: `await import("./${basename(save(project, program))}");`,
      })),
    );
    return [ms(ours), ms(peers), ratio(ours, peers)];
  });
}

/** From the first import until the first answers are printed. */
export function measureStartup(project: string): Promise<string> {
  const programs = [EMPTY, FLOOR, AUTO, STD_ENV, twoImports(), FIVE, NINE];
  const fromSource: Program = {
    ...twoImports("./source/adapters/mod.ts", "./source/policy/mod.ts"),
    label: "The same, from TypeScript source",
  };
  const labels = programs.toSpliced(5, 0, fromSource).map(({ label }) => label);

  return byRuntime(
    [
      "Ratio of `/auto` to the pair",
      ...labels,
    ],
    async (start, runtime) => {
      const all = runtime === "deno"
        ? programs.toSpliced(5, 0, fromSource)
        : programs;
      const times = await time(
        project,
        start,
        all.map(({ load, ask }) => ({
          timed: `${load}\nconsole.log(String(${ask}));`,
        })),
      );
      const [, , auto = [], pair = []] = times;
      const cells = times.map(ms);
      return [
        ratio(auto, pair),
        ...runtime === "deno" ? cells : cells.toSpliced(5, 0, ""),
      ];
    },
  );
}

/** A full probe looks at every process, so the machine gets this many. */
const PROCESSES = 500;

/** One probe, once the package is loaded and the host is built. */
export async function measureProbe(project: string): Promise<string> {
  const before =
    `const { currentHost } = await import("@roundel/terminal/adapters");
    const { probe } = await import("@roundel/terminal/probe");
    const host = currentHost();`;
  const sources = [
    `if (!(await probe(host, { quiet: true })).probed.foreground) throw new Error("Blind");`,
    `if (!(await probe(host)).probed.attended) throw new Error("No answer");`,
  ].map((timed) => ({ before, timed }));

  const running =
    (await output(["ps", "-A", "-o", "pid="])).trim().split("\n").length;
  const idlers = Array.from(
    { length: Math.max(PROCESSES - running, 0) },
    () => new Deno.Command("sleep", { args: ["3600"] }).spawn(),
  );
  try {
    return await byRuntime(
      ["A quiet probe", "A full probe"],
      async (start) => (await time(project, start, sources)).map(ms),
    );
  } finally {
    for (const idler of idlers) idler.kill();
  }
}

/** Each small package beside its original, in Node, with one line printed. */
export async function measureDropIns(project: string): Promise<string> {
  const rows = [];
  for (const { original, name } of DROP_INS) {
    const sources = [original, name].map((specifier) => ({
      timed: `const { default: main } = await import("${specifier}");
        console.log(String(typeof main === "function" && main()));`,
    }));
    rows.push([
      original,
      ...(await time(project, RUNTIMES.node, sources, 21)).map(ms),
    ]);
  }
  return table(["Package", "The original", "The drop-in"], rows);
}
