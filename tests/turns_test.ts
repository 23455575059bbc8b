// @ts-nocheck: tests need no annotations
// One key never answers two prompts, and nothing deadlocks: in a real pseudo-terminal.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { testsOf } from "./support/asking.ts";

const test = testsOf("tests/fixtures/turns.mjs");

test("calls that overlap take turns, in order, although their prompts start late", async ({ ask }) => {
  const steps = ["First?", "a\r", "Second?", "b\r", "Go?", "y"];
  assertEquals((await ask("overlap", steps)).values, [["a", "b", true]]);
  const { screen } = await ask("order", [], { env: { CI: "1" } });
  assertMatch(screen, /^abcdef</);
});

test("a call for which the prompt is waiting rejects, and says why", async ({ ask }) => {
  const { values } = await ask("circle", []);
  assertStringIncludes(values[0][0], "may be waiting for this call");
});

test("a call waits for as long as the prompt ahead of it is reading", async ({ ask }) => {
  const steps = ["First?", 10_500, "a\r", "Second?", "b\r", "Go?", "y\r"];
  assertEquals((await ask("overlap", steps)).values, [["a", "b", true]]);
});

test("an abort ends a call that waits for a prompt", async ({ ask }) => {
  const steps = ["First?", "Gave up.", "a\r"];
  assertEquals((await ask("abort", steps)).values, [["a", false]]);
});

test("a key's callback asks inside the prompt, with its options", async ({ ask, inspects }) => {
  const steps = ["A key?", "k", "Go?", "y", "Name?", "a\r"];
  assertEquals((await ask("callback", steps)).values, [[[true, "a"]]]);
  if (!inspects) return;
  const piped = await ask("callback whenPiped", steps, {
    script: `yes | "$@"`,
  });
  assertEquals(piped.values, [[[true, "a"]]]);
});

test("a call that is made while a prompt reads rejects", async ({ ask }) => {
  const { values: [[first, second]] } = await ask("reading", ["First?", "a\r"]);
  assertEquals(first, "a");
  assertStringIncludes(second, "the program is reading stdin");
});
