// @ts-nocheck: tests need no annotations
// The terminal stays ours while an async `validate` runs: in a real pseudo-terminal.
import {
  assertEquals,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { EACH_SYSTEM, testsOf, WITH_FG } from "./support/asking.ts";
import { hastily, sees, typing } from "./support/person.ts";

const test = testsOf("tests/fixtures/validating.mjs", EACH_SYSTEM);
const CHECKING = ["User?", "al\r", "Checking."];
const endCheck = [200, ({ kill }) => kill("SIGUSR2")];

test("a password that is typed meanwhile is not shown, and is the next answer", async ({ ask }) => {
  // The next question's second starts when the check ends. A late reply is no key.
  const keys = typing([..."hun", "\x1b[?62;c", ..."ter2\r"]);
  const steps = [...CHECKING, keys, 1100, ...endCheck];
  const { values, screen } = await ask("accepts", steps);
  assertEquals(values, [["al", "2retnuh"]]);
  assertNotMatch(screen, /hu|ter2/);
});

test("if the name is refused, it is neither shown nor taken for the name", async ({ ask }) => {
  const { values, screen } = await ask("refuses", [
    ...["User?", "bad\r", "Checking.", typing("hunter2\r"), ...endCheck],
    ...[sees("User?", 2), "al\r", "Token?", "b\r"],
  ]);
  assertEquals(values, [["al", "b"]]);
  assertStringIncludes(screen, "Taken.\nSome keys came too soon");
  assertNotMatch(screen, /hu|ter2/);
});

test("Ctrl+C interrupts it, and denies if the program handles that", async ({ ask }) => {
  const steps = [...CHECKING, hastily("\x03")];
  const { code, values } = await ask("accepts", steps);
  assertEquals([code, values], [130, []]);
  // What was typed before it is no answer to a later question.
  const handled = await ask("accepts handler", [
    ...[
      ...CHECKING,
      hastily("x\r\x03"),
      "Handled.",
      ...endCheck,
      "Token?",
      "b\r",
    ],
  ]);
  assertEquals(handled.values, [[null, "b"]]);
});

test("a signal, or what it throws, leaves the terminal as it was", async ({ ask }) => {
  const killed = await ask("accepts", [
    ...CHECKING,
    ({ kill }) => kill("SIGTERM"),
  ]);
  const thrown = await ask("throws", [...CHECKING, ...endCheck]);
  assertEquals([killed.code, thrown.values], [143, [["Error: Mine", false]]]);
});

test("Ctrl+Z and fg keep what was typed", async ({ ask }) => {
  const script = WITH_FG;
  const { values, screen } = await ask("accepts", [
    ...[...CHECKING, "hun", 300, "\x1a", "Cooked.", ...endCheck],
    ...["Token?", "ter2\r"],
  ], { script });
  assertEquals([values, screen.includes("hun")], [[["al", "2retnuh"]], false]);
});

test("a question inside it takes the keyboard over, and gives it back", async ({ ask }) => {
  const { values, screen } = await ask("asks", [
    ...[...CHECKING, ...endCheck, "Sure?", "y\r", sees("Checking.", 2)],
    ...[typing("hunter2\r"), ...endCheck],
  ]);
  assertEquals(values, [["al", true, "2retnuh"]]);
  assertNotMatch(screen, /hu|ter2/);
});

test("a prompt inside it gets its own keys, and the next question none of them", async ({ ask }) => {
  for (const words of ["prompts", "prompts bare"]) {
    const { values, screen } = await ask(words, [
      ...["User?", "al\r", "Code?", 300, typing("1234\r"), "Checking."],
      ...[typing("hunter2"), ...endCheck, "Token?", "\r"],
    ]);
    assertEquals(values, [["al", "1234", "2retnuh"]]);
    assertNotMatch(screen, /hu|ter2/);
  }
});

test("a spinner inside it does not take our mode for the one to restore", async ({ ask, seesVariables }) => {
  // ora would raise permission prompts.
  if (!seesVariables) return;
  const steps = [...CHECKING, ...endCheck, "Token?", "b\r"];
  assertEquals((await ask("spins", steps)).values, [["al", "b"]]);
});

test("a call for which it is waiting still rejects", async ({ ask }) => {
  const { values } = await ask("circle", ["User?", "al\r"]);
  assertStringIncludes(values[0][0], "may be waiting for this call");
});
