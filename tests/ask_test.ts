// @ts-nocheck: tests need no annotations
// Every real answer is taken, and nothing else approves: in a real pseudo-terminal.
// ask/machines/_choice_test.ts has each rule of the keys.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { ASKING, lagging, MUTE, QUESTION, testsOf } from "./support/asking.ts";
import { ahead, atPace, hastily, sees } from "./support/person.ts";
import { reply } from "./support/probing.ts";

const test = testsOf(ASKING);
const IGNORED = "was ignored.";

/** The question has been put again, this many times, for whatever reason. */
const retold = (times = 1) => sees("That ", times);

test("the question is plain text on stderr, and the answer is shown as a word", async ({ ask }) => {
  const { screen } = await ask("", ["Go?", 1000, "Y"], {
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
    ...["Go?", "\r", retold(1), "u", retold(2), "н", retold(3), "y"],
  ]);
  assertMatch(
    screen,
    /no: \nThat was not an answer.\n(.*: \?\n.*\n){2,}.*: yes\n<\[true\]>/,
  );
});

test("a long list takes a number and Enter", async ({ ask }) => {
  const steps = ["Which?", 1000, "13", sees(": 13"), hastily("\x7f1\r")];
  const { screen } = await ask("list", steps);
  assertMatch(screen, /\n12\. l\nType a number.*: 13[\b] [\b]1 k\n<\["k"\]>/);
});

test("Backspace mends a typo, and what was typed is not shown", async ({ ask }) => {
  const { screen } = await ask("", [
    "Go?",
    "t",
    sees(": ?"),
    hastily("\x7f"),
    "y",
  ]);
  assertMatch(screen, /no: \?([\b] [\b]|\n.*\n.*: )yes\n<\[true\]>/);
});

test("Enter alone gives the default, which the question names", async ({ ask }) => {
  const { screen } = await ask("default", ["Go?", "\r"]);
  assertStringIncludes(screen, "y or Enter for yes, n for no: yes\n<[true]>");
  assertEquals((await ask("default", [], { env: { CI: "1" } })).values, [[
    false,
  ]]);
});

test("a paste, a held key and a command do not approve", async ({ ask }) => {
  const { values } = await ask("", [
    ...["Go?", hastily("y\ny\n"), retold(1), hastily("\x1b[200~y\x1b[201~")],
    ...[retold(2), hastily("y".repeat(20)), retold(3)],
    ...[hastily("yarn\r"), retold(4), "n"],
  ]);
  assertEquals(values, [[false]]);
});

test("a key that takes a yes back is heard", async ({ ask }) => {
  for (
    const [keys, code] of [["\x1b", 0], ["\x1b[3~n\r", 0], ["\x1b[99;5u", 130]]
  ) {
    const rest = keys.endsWith("\r") ? [retold(), hastily("n")] : [];
    const ending = await ask("", ["Go?", 550, hastily(`y${keys}`), ...rest]);
    assertEquals([ending.code, ending.values], [code, code ? [] : [[false]]]);
  }
  const steps = ["Go?", ...atPace("y\x1bn", 100)];
  assertEquals((await ask("", steps)).values, [[false]]);
});

test("the key under Esc on a French keyboard picks nothing, and a keypad does", async ({ ask }) => {
  const { values } = await ask("which", ["Which?", "²", retold(), "\x1bOq"]);
  assertEquals(values, [["a"]]);
});

test("a command that is typed across the question does not approve", async ({ ask }) => {
  for (const env of [{}, { FORCE_TTY: "1" }]) {
    const steps = [
      ahead("apt upgrade -"),
      "Go?",
      900,
      hastily("y"),
      sees(IGNORED),
      "n",
    ];
    assertEquals((await ask("late", steps, { env })).values, [[false]]);
  }
  const steps = [
    ahead("git reset HEAD~"),
    "Which?",
    900,
    hastily("2"),
    sees(IGNORED),
    "d",
  ];
  assertEquals((await ask("late which", steps)).values, [[null]]);
});

test("nor does one whose start a probe has taken", async ({ ask, inspects }) => {
  if (!inspects) return;
  const respond = (far) =>
    reply({ ...far, reply: (far.round === 1 ? "ls -" : "") + far.reply });
  const steps = ["Go?", 900, hastily("y"), sees(IGNORED), "n", "Which?", "2"];
  const { values, screen } = await ask("probe-first both", steps, { respond });
  assertEquals(values, [[false, "b"]]);
  // A later question with the same host starts afresh.
  assertNotMatch(screen, /deny: \?/);
});

test("a key that was typed ahead does not approve a busy program", async ({ ask }) => {
  for (const env of [{}, { FORCE_TTY: "1" }]) {
    const steps = [ahead("y"), "Go?", 2500, "n"];
    assertEquals((await ask("late busy", steps, { env })).values, [[false]]);
  }
});

test("a y does not approve a question that has only just appeared, even with its Enter", async ({ ask }) => {
  // The keys come right behind the terminal's reply, however busy the machine is.
  const respond = (far) => reply({ ...far, reply: `${far.reply}y\r` });
  const { values } = await ask("", [sees(IGNORED), "n\r"], { respond });
  assertEquals(values, [[false]]);
});

test("after n, the shell does not get half of the next command", async ({ ask }) => {
  const { values } = await ask("", ["Go?", "ngit ", 1200, "rm x\r"]);
  assertEquals(values, [[false]]);
});

test("piped text that comes late to a terminal with no window does not approve", async ({ ask, inspects }) => {
  const script = (command) => `stty cols 0; ${command}; stty cols 80`;
  const pipes = [
    ["", `"$@"`],
    ...inspects ? [["whenPiped", `: | "$@" 2>&1 | cat`]] : [],
  ];
  await Promise.all(pipes.map(async ([word, command]) => {
    const terminal = { script: script(command), ...MUTE };
    const { screen } = await ask(word, ["Go?", 3000, "y\n"], terminal);
    assertMatch(screen, /in 10 seconds.*\n<\[false\]>/);
  }));
  const person = await ask("", ["Go?", "y"], { script: script(`"$@"`) });
  assertEquals(person.values, [[true]]);
});

test("over a slow link, a key does not approve a question that is not yet drawn", async ({ ask }) => {
  const { values } = await ask("again", [
    ...["Go?", 900, "y\r"],
    // The question is still on its way when this key is pressed.
    ...["Sure?", hastily("y"), sees(IGNORED), "n"],
  ], lagging(600));
  assertEquals(values, [[true, false]]);
});

test("a habitual Enter does not reach the prompt that follows", async ({ ask }) => {
  const steps = ["Go?", "n", 600, "\r", "After?", 300, "n"];
  assertEquals((await ask("clack", steps)).values, [[false], [false]]);
});

test("calls that overlap take turns", async ({ ask }) => {
  const { screen } = await ask("two", ["Go?", "y", "Which?", "2"]);
  assertMatch(screen, /for no: yes\nWhich\? [^]* deny: b\n<\[true,"b"\]>/);
});

test("an abort ends a call that waits for its turn", async ({ ask }) => {
  const { values } = await ask("queued", ["Go?", sees("<[false]>"), "y"]);
  assertEquals(values, [[false], [true]]);
});

test("a probe that nobody awaited takes no key", async ({ ask }) => {
  assertEquals((await ask("unawaited", ["Go?", "y\n"], MUTE)).values, [[true]]);
});
