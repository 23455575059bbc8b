// @ts-nocheck: tests need no annotations
// An answer never lands on the wrong question: in a real pseudo-terminal.
// ask/machines/_missed_test.ts has each rule of the keys.
import {
  assert,
  assertEquals,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { setTimeout as pause } from "node:timers/promises";
import { drawn, EACH_RUNTIME, testsOf } from "./support/asking.ts";
import { ahead, hastily, PAUSE_MS, sees, typing } from "./support/person.ts";
import { forEach } from "./support/run.ts";

const test = testsOf("tests/fixtures/form.mjs", EACH_RUNTIME);
const TOLD = "then answer again.";
const idle = (ms) => () => pause(ms);

/** Looks at the screen after a pause, and gives each answer that is still wanted. */
const finishing = (answers) => async ({ type, waitFor, watch }) => {
  let screen = "";
  watch((text) => screen += text);
  const count = (text) => screen.split(text).length - 1;
  for (let wait = PAUSE_MS + 500;;) {
    await pause(wait);
    const given = count("Answered.");
    if (given === answers.length) return;
    const ends = [
      waitFor("Answered.", given + 1).then(() => 700),
      waitFor(TOLD, count(TOLD) + 1).then(() => PAUSE_MS),
    ];
    await typing(answers[given])({ type });
    wait = await Promise.race(ends);
  }
};

/**
 * Somebody types without looking, and then finishes the form. However the machine's load has
 * moved the keys, the answers must be those that they meant.
 */
async function fillIn(ask, words, blindSteps, answers, meant) {
  const ending = await ask(`counted ${words}`, [
    ...blindSteps,
    finishing(answers),
  ]);
  assertEquals(ending.values, [meant], ending.screen);
  return ending.screen;
}

test("a y that is too soon lets no later answer move up", async ({ ask }) => {
  const answers = ["app\r", "y\r", "n\r", "\r"];
  const steps = ["Name?", typing(answers.join(""), 150)];
  await fillIn(ask, "name stay go go", steps, answers, [
    "app",
    true,
    false,
    true,
  ]);
});

test("in a loop, each file gets the key that was meant for it", ({ ask }) =>
  forEach([["yynyy", 1000], ["nnnnnn", 500]], async ([keys, gap]) => {
    const screen = await fillIn(
      ask,
      "sure ".repeat(keys.length).trim(),
      ["Sure?", idle(600), typing(keys, gap), idle(1000)],
      [...keys].map((key) => `${key}\r`),
      [...keys].map((key) => key === "y"),
    );
    if (gap < 750) assertStringIncludes(screen, TOLD);
  }));

test("y and Enter, twice a second, get through a loop", async ({ ask }) => {
  // The last question takes the keys that may be on their way.
  async function repeat({ waitFor, type }) {
    const done = waitFor("Waiting.").then(() => true);
    const once = () => typing("y\r", 100)({ type }).then(idle(400));
    while (!await Promise.race([done, once()]));
  }
  const steps = [
    "Sure?",
    repeat,
    idle(200),
    ({ kill }) => kill("SIGUSR2"),
    "Stay?",
    PAUSE_MS,
    "n\r",
  ];
  const { values } = await ask("sure sure sure sure late stay", steps, {
    link: 200,
  });
  assertEquals(values, [[true, true, true, true, false]]);
});

test("an Enter before the first question does not make the next answer its text", async ({ ask }) => {
  const steps = [ahead("\r"), sees(TOLD), typing("n\r\r", 100)];
  await fillIn(ask, "late name go go", steps, ["\r", "n\r", "\r"], [
    "app",
    false,
    true,
  ]);
});

test("after a name that was dropped, the password is neither shown nor taken", ({ ask }) =>
  forEach([
    ["name late rest user token", [
      "Name?",
      "db1\r",
      ahead("bob\r"),
      sees(TOLD),
      idle(300),
      typing("hunter2\r"),
    ], ["db1"]],
    // The first of these keys are there before the message is.
    ["checked token", [
      "User?",
      typing("bad"),
      sees("bad"),
      typing(["\rh", ..."unter2\r"]),
    ], []],
  ], async ([words, steps, before]) => {
    const answers = [
      ...before.map((name) => `${name}\r`),
      "bob\r",
      "hunter2\r",
    ];
    const screen = await fillIn(ask, words, steps, answers, [
      ...before,
      "bob",
      "2retnuh",
    ]);
    assertStringIncludes(screen, TOLD);
    assertNotMatch((await drawn(screen)).join("\n"), /hu|ter2/);
  }));

test("a secret that was begun during the program's work keeps its first letter", async ({ ask }) => {
  const { values } = await ask("user name rest token", [
    ...[
      "User?",
      "al\r",
      "Name?",
      typing("\rhunter2", 70),
      sees("*******"),
      "\r",
    ],
  ]);
  assertEquals(values, [["al", "app", "2retnuh"]]);
});

test("a paste between two questions approves nothing", async ({ ask }) => {
  const steps = [
    "Name?",
    "a\r",
    ahead("line one\r\r\rline four\r"),
    sees(TOLD),
  ];
  await fillIn(
    ask,
    "name late user go go",
    steps,
    ["a\r", "b\r", "n\r", "n\r"],
    ["a", "b", false, false],
  );
});

test("with typeAhead, a loop takes each key and each line as it comes", ({ ask }) =>
  forEach(
    [typing("yynyn", 400), typing("y\ry\rn\ry\rn\r", 150)],
    async (keys) => {
      const { values, screen } = await ask("routine ".repeat(5).trim(), [
        "Overwrite?",
        idle(1000),
        keys,
      ]);
      assertEquals(values, [[true, true, false, true, false]]);
      assertNotMatch(screen, /ignored/);
    },
  ));

test("with typeAhead, a command, a paste and a held key approve nothing", ({ ask }) =>
  forEach(
    [
      typing("yarn\r"),
      hastily("\x1b[200~y\r\x1b[201~"),
      hastily("y\ry\ry\r"),
      typing(Array(8).fill("yyy"), 30),
    ],
    async (stray) => {
      const steps = [
        "User?",
        "al\r",
        "Overwrite?",
        stray,
        sees(TOLD),
        PAUSE_MS,
        "n\r",
      ];
      assertEquals((await ask("user routine", steps)).values, [["al", false]]);
    },
    2,
  ));

test("a y just after a stray line does not approve", async ({ ask }) => {
  // The question was not the one that they expected.
  const steps = [
    "Sure?",
    idle(1000),
    typing(["bob\r", "y\r"], 100),
    sees(TOLD),
    PAUSE_MS,
    "n\r",
  ];
  assertEquals((await ask("sure", steps)).values, [[false]]);
});

test("a short line that a link has bunched is taken, if one key follows it", async ({ ask }) => {
  const steps = [
    "User?",
    hastily("al\r"),
    sees("al"),
    hastily("h"),
    sees("*"),
    "\r",
  ];
  assertEquals((await ask("user token", steps)).values, [["al", "h"]]);
});

test("a flood of editing keys does not flood the screen", async ({ ask }) => {
  const flood = hastily("a\x01".repeat(3000));
  const { screen } = await ask("user", [
    "User?",
    flood,
    sees("aaa"),
    500,
    "\x1b",
  ]);
  assert(screen.length < 2_000_000, `${screen.length} characters`);
});

test("only the next call follows an answer, and a kept key is taken once", async ({ ask, seesVariables }) => {
  // A question that follows is sent no query.
  const { queries } = await ask("user denied sure", [
    "User?",
    "al\r",
    "Sure?",
    "n\r",
  ]);
  assertEquals(queries, seesVariables ? 2 : 4);
  const { values } = await ask("user prompt name", [
    ...["User?", typing("al"), sees("al"), hastily("\rx"), "Name?", "b\r"],
  ]);
  assertEquals(values, [["al", "b"]]);
});
