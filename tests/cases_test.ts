// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { detectAgent, isAgent } from "../detect/agent.ts";
import { detectEmulator } from "../detect/emulator.ts";
import { isCI, isPullRequest } from "../detect/provider.ts";
import * as policy from "../policy/mod.ts";
import { CASES } from "./support/cases.ts";

const ANSWERS = {
  agent: (host) => detectAgent(host)?.name,
  emulator: (host) => detectEmulator(host)?.name,
  color: (host, options) => policy.colorLevel(host, options) > 0,
  columns: (host, options) => policy.size(host, options).columns,
  ...policy,
  isAgent,
  isCI,
  isPullRequest,
};

for (const { id, host, stream, expect } of CASES) {
  it(`case ${id}`, () => {
    const actual = Object.keys(expect).map((
      key,
    ) => [key, ANSWERS[key](host, { stream }) ?? null]);
    assertEquals(Object.fromEntries(actual), expect);
  });
}
