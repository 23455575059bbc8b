import { fromEnv, type Host } from "../../adapters/mod.ts";

export interface Case {
  id: string;
  host: Host;
  expect: Record<string, unknown>;
}

/** The environments of tests/data/cases.jsonl. */
export const CASES: Case[] = Deno.readTextFileSync(
  new URL("../data/cases.jsonl", import.meta.url),
)
  .trim().split("\n").map((line) => {
    const { id, env, platform, isTTY, expect } = JSON.parse(line);
    return { id, host: fromEnv(env, { platform, isTTY }), expect };
  });
