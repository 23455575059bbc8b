import { fromEnv, type Host, withFlags } from "../../adapters/mod.ts";

/** The lines of a file in tests/data. */
export function readLines<Line>(name: string): Line[] {
  return Deno.readTextFileSync(new URL(`../data/${name}`, import.meta.url))
    .trim().split("\n").map((line) => JSON.parse(line));
}

interface Line extends Pick<Host, "env" | "isTTY"> {
  id: string;
  platform: string;
}

interface Case extends Line {
  flags?: object;
  stream?: "stdout" | "stderr";
  expect: Record<string, unknown>;
}

/** The environments that were composed from public reports. */
export const CASES = ["cases.jsonl", "reports.jsonl"]
  .flatMap((name) => readLines<Case>(name))
  .map((line) => ({
    ...line,
    host: withFlags(fromEnv(line.env, line), line.flags ?? []),
  }));

interface Capture extends Line {
  who: "agent" | "person" | "nobody";
}

/** The recordings from real agents. */
export const CAPTURES = readLines<Capture>("captures.jsonl")
  .map((line) => ({ ...line, host: fromEnv(line.env, line) }));
