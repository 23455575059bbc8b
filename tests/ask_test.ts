// @ts-nocheck: tests need no annotations
// Every real answer is taken, and nothing else approves: in a real pseudo-terminal.
// ask/_dialogue_test.ts has each rule of the keys.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import {
  ASKING,
  atPace,
  lagging,
  MUTE,
  QUESTION,
  sees,
  testsOf,
} from "./support/asking.ts";

const test = testsOf(ASKING);
const NO_ANSWER = "not an answer.\r\n";
const IGNORED = "was ignored.\r\n";

test("the question is plain text on stderr, and the answer is shown as a word", async ({ ask }) => {
  const { screen } = await ask("", ["Go?", "Y"], {
    script: `echo "[$("$@")]"`,
  });
  assertEquals(
    screen.replace(/\d+\./, "1.").split("exit")[0],
    `\x1b[c${QUESTION}yes\n[pid 1.\n<[true]>]\n`,
  );
});

test("n, Esc and Ctrl+D deny", async ({ ask }) => {
  for (const key of ["n", "\x1b", "\x04"]) {
    const { screen } = await ask("", ["Go?", key]);
    assertStringIncludes(screen, `${QUESTION}no\n<[false]>`);
  }
});

test("people's ways to say yes all count, and leave nothing for the shell", async ({ ask }) => {
  for (
    const keys of [atPace("yes\r"), ["y\r"], ["yes\n"], atPace("yy"), [
      "\x1b[I",
      50,
      "ｙ",
    ]]
  ) {
    assertEquals((await ask("", ["Go?", ...keys])).values, [[true]]);
  }
});

test("a whole line answers on a terminal that is dumb, or never replies", async ({ ask }) => {
  for (const terminal of [{ env: { TERM: "dumb" } }, MUTE]) {
    assertEquals((await ask("", ["Go?", "y\n"], terminal)).values, [[true]]);
  }
});

test("a line answers after a Node child has left the terminal in line mode", async ({ ask, inspects }) => {
  if (!inspects) return;
  const { values } = await ask("node-child", ["Go?", "Child gone.", "y\r"]);
  assertEquals(values, [[true]]);
});

test("Enter alone, a typo and another alphabet get a reply, and the question again", async ({ ask }) => {
  const { screen } = await ask("", [
    ...["Go?", "\r", sees("Go?", 2), "u", sees("Go?", 3)],
    ...["н", sees("Go?", 4), "y"],
  ]);
  assertStringIncludes(
    screen,
    `${
      `${QUESTION}\nThat was not an answer.\n`.repeat(3)
    }${QUESTION}yes\n<[true]>`,
  );
});

test("a long list takes a number and Enter", async ({ ask }) => {
  const { screen } = await ask("list", ["Which?", ...atPace("13\x7f1\r")]);
  assertMatch(screen, /\n12\. l\nType a number.*: 13[\b] [\b]1 k\n<\["k"\]>/);
});

test("a paste, a held key and a command do not approve", async ({ ask }) => {
  const { values } = await ask("", [
    ...["Go?", "y\ny\n", sees(NO_ANSWER, 1), "\x1b[200~y\x1b[201~"],
    ...[sees(NO_ANSWER, 2), ...atPace("y".repeat(20), 30), sees(NO_ANSWER, 3)],
    ...[...atPace("yarn\r"), sees(NO_ANSWER, 4), "n"],
  ]);
  assertEquals(values, [[false]]);
});

test("a command that is typed across the question does not approve", async ({ ask }) => {
  const untilAsked = async ({ type, waitFor }) => {
    const timer = setInterval(() => type("t"), 50);
    await waitFor("Go?").finally(() => clearInterval(timer));
  };
  for (const env of [{}, { FORCE_TTY: "1" }]) {
    const steps = [sees("pid "), untilAsked, "y\r", sees(IGNORED), "n"];
    assertEquals((await ask("late", steps, { env })).values, [[false]]);
  }
});

test("a key that was typed ahead does not approve a busy program", async ({ ask }) => {
  for (const env of [{}, { FORCE_TTY: "1" }]) {
    const steps = [sees("pid "), "y", "Go?", 2500, "n"];
    assertEquals((await ask("late busy", steps, { env })).values, [[false]]);
  }
});

test("over a slow link, a key does not approve a question that is not yet drawn", async ({ ask }) => {
  const { values } = await ask("again", [
    ...["Go?", 900, "y\r"],
    // The question is still on its way when this key is pressed.
    ...["Sure?", "y", sees(IGNORED), "n"],
  ], lagging(600));
  assertEquals(values, [[true, false]]);
});

test("a habitual Enter does not reach the prompt that follows", async ({ ask }) => {
  const steps = ["Go?", "n", 600, "\r", "After?", 300, "n"];
  assertEquals((await ask("clack", steps)).values, [[false], [false]]);
});

test("calls that overlap take turns", async ({ ask }) => {
  const { screen } = await ask("two", ["Go?", "y", "Which?", "2"]);
  assertMatch(screen, /for no: yes\n.*Which\? .* deny: b\n<\[true,"b"\]>/);
});

test("a probe that nobody awaited takes no key", async ({ ask }) => {
  assertEquals((await ask("unawaited", ["Go?", "y\n"], MUTE)).values, [[true]]);
});
