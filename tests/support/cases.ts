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

/** What a probe could have learnt. */
export interface Seen {
  foreground: boolean | null;
  answers?: boolean;
  tmuxAttached?: boolean;
  ancestors: { comm: string; argv: string[]; sameTerminal: boolean }[];
}

interface Capture extends Line {
  program: string;
  who: "agent" | "person" | "nobody";
  seen: Seen;
}

/** The recordings from real agents. */
export const CAPTURES = readLines<Capture>("captures.jsonl")
  .map((line) => ({ ...line, host: fromEnv(line.env, line) }));

/** What the lab recorded. An id is `SUITE/ROW/CASE`. */
export const RECORDINGS = readLines<{ id: string; version: string }>(
  "lab.jsonl",
);
