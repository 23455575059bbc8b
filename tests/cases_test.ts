// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { detectAgent } from "../detect/agent.ts";
import { isCI, isPullRequest } from "../detect/provider.ts";
import * as policy from "../policy/mod.ts";
import { CASES } from "./support/cases.ts";

const ANSWERS = {
  agent: (host) => detectAgent(host)?.name ?? null,
  color: (host) => policy.colorLevel(host) > 0,
  ...policy,
  isCI,
  isPullRequest,
};

for (const { id, host, expect } of CASES) {
  it(`case ${id}`, () => {
    const actual = Object.keys(expect).map((key) => [key, ANSWERS[key](host)]);
    assertEquals(Object.fromEntries(actual), expect);
  });
}
