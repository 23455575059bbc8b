// Time per call and heap, in Node, with a small environment and a huge one.
import { NODE, output } from "../../tests/support/run.ts";
import { table } from "../_markdown.ts";
import {
  AUTO,
  EMPTY,
  FIVE,
  median,
  sample,
  save,
  STD_ENV,
} from "./programs.ts";

const SIZES = [50, 5000];
const HEADER = SIZES.map((size) => `${size} variables`);
const ROUNDS = 5;

/** A person's environment, which is the slow case: no marker ends a search early. */
const environment = (size: number) => `
  const env = { TERM: "xterm-256color", LANG: "en_US.UTF-8" };
  for (let i = 2; i < ${size}; i++) env["VARIABLE_" + i] = "value " + i;
  process.env = env; // where the peers look`;

/** For each program, a row with the median of what it prints at each size. */
async function compare(
  project: string,
  programs: [label: string, source: string][],
  format: (value: number) => string,
): Promise<string[][]> {
  const rows = [];
  for (const [label, source] of programs) {
    const files = SIZES.map((size) =>
      save(project, `${environment(size)}\n${source}`)
    );
    const samples = await sample(
      files,
      ROUNDS,
      (file) => output([NODE, "--expose-gc", file], { cwd: project }),
    );
    rows.push([label, ...samples.map(median).map(format)]);
  }
  return rows;
}

export async function measureCalls(project: string): Promise<string> {
  const load = `
    import { interactive, unicode } from "@roundel/terminal";
    import { detectAgent } from "@roundel/terminal/agent";
    import { canAsk, charset, colorLevel, explain } from "@roundel/terminal/policy";
    import { detectProvider } from "@roundel/terminal/provider";
    import { determineAgent } from "@vercel/detect-agent";
    import isInteractive from "is-interactive";
    import isUnicodeSupported from "is-unicode-supported";`;
  const timed = (call: string) =>
    `${load}
    // These two keep the environment that they see at import.
    const std = await import("std-env");
    const color = await import("supports-color");
    const host = { env, platform: "linux", isTTY: { stdin: true, stdout: true, stderr: true } };
    const stream = { isTTY: true };
    const spin = async (ms) => {
      let calls = 0;
      const start = performance.now();
      for (; performance.now() - start < ms; calls += 500) {
        for (let i = 0; i < 500; i++) globalThis.answer = ${call};
      }
      return (performance.now() - start) / calls * 1e6;
    };
    await spin(50);
    console.log(String(await spin(100)));`;

  const own = [
    "interactive",
    "unicode",
    "canAsk",
    "charset",
    "colorLevel",
    "detectAgent",
    "detectProvider",
    "explain",
  ];
  const calls = [
    ...own.map((name) => [`\`${name}\``, `${name}(host)`]),
    ["is-interactive", "isInteractive({ stream })"],
    ["is-unicode-supported", "isUnicodeSupported()"],
    ["supports-color", "color.createSupportsColor(stream)"],
    ["std-env's `detectAgent`", "std.detectAgent()"],
    ["std-env's `detectProvider`", "std.detectProvider()"],
    ["@vercel/detect-agent", "await determineAgent()"],
  ];
  const rows = await compare(
    project,
    calls.map(([label, call]) => [label!, timed(call!)]),
    (ns) => `${Math.round(ns)} ns`,
  );
  return table(["Call", ...HEADER], rows);
}

export async function measureHeap(project: string): Promise<string> {
  const programs = [EMPTY, AUTO, STD_ENV, FIVE].map((
    { label, load, ask },
  ): [string, string] => [
    label,
    `const used = () => (gc(), gc(), process.memoryUsage().heapUsed);
    const before = used();
    ${load}
    globalThis.answers = ${ask};
    const grown = used() - before;
    console.log(String(grown));`,
  ]);
  return table(
    ["Program", ...HEADER],
    await compare(
      project,
      programs,
      (bytes) => `${Math.round(bytes / 1000)} kB`,
    ),
  );
}
