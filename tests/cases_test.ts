// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { detectAgent } from "../detect/agent.ts";
import { isCI } from "../detect/provider.ts";
import { canAnimate, canAsk, charset, colorLevel } from "../policy/mod.ts";
import { CASES } from "./support/cases.ts";

const ANSWERS = {
  agent: (host) => detectAgent(host)?.name ?? null,
  color: (host) => colorLevel(host) > 0,
  canAnimate,
  canAsk,
  charset,
  isCI,
};

for (const { id, host, expect } of CASES) {
  it(`case ${id}`, () => {
    const actual = Object.keys(expect).map((key) => [key, ANSWERS[key](host)]);
    assertEquals(Object.fromEntries(actual), expect);
  });
}
