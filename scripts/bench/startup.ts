// Times in fresh processes, each in a terminal that answers at once.
import { join } from "node:path";
import { DROP_INS, ROOT } from "../../npm/manifest.mjs";
import { inTerminal } from "../../tests/support/pty.ts";
import { output, RUNTIMES } from "../../tests/support/run.ts";
import { table } from "../_markdown.ts";
import {
  AUTO,
  FIVE,
  median,
  QUIET_PROBE,
  README_WITH_PEERS,
  sample,
  save,
  STD_ENV,
} from "./programs.ts";

const ROUNDS = 61;

/** JSR gives Deno the TypeScript source, so this map puts that in place of the npm build. */
export const SOURCE_MAP = "source/import_map.json";
const STARTS = {
  ...RUNTIMES,
  deno: [...RUNTIMES.deno, `--import-map=${SOURCE_MAP}`],
};

const TERMINAL = { env: { LANG: "en_US.UTF-8" }, answer: "\x1b[?62c" };

/**
 * The milliseconds from the start of each program's process until its end, round by
 * round. A program that is not given `--yes` is timed until its question appears.
 */
function timeWhole(
  project: string,
  start: string[],
  sources: string[],
  args = ["--yes"],
): Promise<number[][]> {
  // The first output is slow to arrive, so it cannot start the clock.
  const script = `echo Ready; read _; echo Started; "$@" && echo Ended`;
  return sample(
    sources.map((source) => save(project, source)),
    ROUNDS,
    async (file) => {
      let took = 0;
      await inTerminal(["sh", "-c", script, "sh", ...start, file, ...args], {
        ...TERMINAL,
        cwd: project,
        async act({ waitFor, type }) {
          const seen = (text: string) =>
            waitFor(text).then(() => performance.now());
          const isAsked = args.length === 0;
          waitFor("Ready").then(() => type("\r"));
          const [from, to] = await Promise.all([
            seen("Started"),
            seen(isAsked ? "Deploy?" : "Ended"),
          ]);
          took = to - from;
          if (isAsked) await type("n\r");
        },
      });
      return took;
    },
  );
}

/** The milliseconds that a part of each program takes, by the program's own clock. */
function timeInside(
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
  return sample(files, rounds, async (file) => {
    const { screen } = await inTerminal([...start, file], {
      ...TERMINAL,
      cwd: project,
    });
    return Number(screen.trim().split("\n").at(-1));
  });
}

const ms = (times: number[]) => `${median(times).toFixed(1)} ms`;

/** Taken within each round, which a machine that changes speed disturbs least. */
export const ratio = (times: number[], others: number[]) =>
  median(times.map((time, round) => time / others[round]!)).toFixed(2);

/** One column for each runtime. */
export async function byRuntime(
  labels: string[],
  measure: (start: string[], runtime: string) => Promise<string[]>,
): Promise<string> {
  const columns: string[][] = [];
  for (const [name, start] of Object.entries(STARTS)) {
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

/** The README's whole program: given `--yes`, and until its question appears. */
export function measureProgram(project: string): Promise<string> {
  const labels = [
    "This package",
    "The std-env pair with readline",
    "Ratio",
    "A program with no import",
    "Until the question appears",
    "The same, with the pair and readline",
  ];
  return byRuntime(labels, async (start, runtime) => {
    const example = `examples/confirm.${runtime === "deno" ? "ts" : "mjs"}`;
    const programs = [
      Deno.readTextFileSync(join(ROOT, example)),
      README_WITH_PEERS,
    ];
    const bare = `console.log("Deployed");`;
    const [ours = [], peers = [], floor = []] = await timeWhole(
      project,
      start,
      [...programs, bare],
    );
    const asking = await timeWhole(project, start, programs, []);
    return [
      ms(ours),
      ms(peers),
      ratio(ours, peers),
      ms(floor),
      ...asking.map(ms),
    ];
  });
}

/** A process that imports a contender, and prints its first answers. */
export function measureStartup(project: string): Promise<string> {
  const programs = [
    AUTO,
    STD_ENV,
    QUIET_PROBE,
    FIVE,
  ];
  const sources = programs.map(({ load, ask }) =>
    `${load}\nconsole.log(String(${ask}));`
  );
  const labels = programs.map(({ label }) => label);
  return byRuntime(
    ["Ratio of `/auto` to the pair", ...labels],
    async (start) => {
      const times = await timeWhole(project, start, sources);
      const [auto = [], pair = []] = times;
      return [ratio(auto, pair), ...times.map(ms)];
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
      async (start) => (await timeInside(project, start, sources)).map(ms),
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
      ...(await timeInside(project, RUNTIMES.node, sources, 21)).map(ms),
    ]);
  }
  return table(["Package", "The original", "The drop-in"], rows);
}
