// @ts-nocheck: tests need no annotations
// Questions that follow each other, answered from memory: in a real pseudo-terminal.
// ask/machines/_question_test.ts has each rule of the keys.
import {
  assertEquals,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { drawn, EACH_RUNTIME, testsOf } from "./support/asking.ts";
import {
  ahead,
  hastily,
  PAUSE_MS,
  person,
  sees,
  typing,
} from "./support/person.ts";
import { reply, scene } from "./support/probing.ts";
import { POSIX } from "./support/pty.ts";
import {
  BY_PS,
  forEach,
  NODE,
  output,
  scratch,
  WITHOUT_PROGRAMS,
} from "./support/run.ts";

const FORM = "tests/fixtures/form.mjs";
const test = testsOf(FORM, EACH_RUNTIME);
const REFUSED = /ignored|not an answer/;

test("Enter takes each default as soon as its question is there, and only the first is sent DA1", async ({ ask, seesVariables }) => {
  const steps = ["Region?", "Go?", "User?"].flatMap((
    question,
  ) => [250, sees(question), hastily("\r")]);
  const { values, queries } = await ask("name region go user", [
    "Name?",
    "\r",
    ...steps,
  ]);
  assertEquals([values, queries], [
    [["app", "eu", true, ""]],
    seesVariables ? 1 : 2,
  ]);
});

test("somebody who taps Enter from the first moment gets the default", async ({ ask }) => {
  async function tap({ waitFor, type }) {
    const answered = waitFor("no: yes").then(() => true);
    const tapped = () =>
      type("\r").then(() => new Promise((resolve) => setTimeout(resolve, 250)));
    while (!await Promise.race([answered, tapped()]));
  }
  // The second question takes the tap that may be on its way.
  const { values } = await ask("go sure", [
    "Go?",
    tap,
    sees("Sure?"),
    500,
    "n\r",
  ]);
  assertEquals(values, [[true, false]]);
});

test("text and defaults with no pause between them all count, also over a slow link", ({ ask }) =>
  forEach([0, 300], async (link) => {
    const keys = typing("shopfront\rbobtables\r\rhunter2\r", 100);
    const { values, screen } = await ask(
      "name user go token",
      ["Name?", keys],
      { link },
    );
    assertEquals(values, [["shopfront", "bobtables", true, "2retnuh"]]);
    assertNotMatch(screen, REFUSED);
    assertEquals((await drawn(screen)).at(-1), "Token? (hidden) *******");
  }));

test("a password manager types a user and a password, and none of it stays on the screen", async ({ ask }) => {
  for (const words of ["user token", "user work token"]) {
    const { values, screen } = await ask(words, [
      ...["User?", typing("alice", 25), sees("alice")],
      ...[typing("\rhunter2", 25), sees("Token?"), hastily("\r")],
    ]);
    assertEquals([values, await drawn(screen)], [[["alice", "2retnuh"]], [
      "User? alice",
      "Token? (hidden) *******",
    ]]);
  }
});

test("answers that are typed while the program works reach their questions", async ({ ask }) => {
  const steps = ["User?", "al\r", ahead("shop\r\r"), "Region?", "\r"];
  const { values } = await ask("user late name go region", steps);
  assertEquals(values, [["al", "shop", true, "eu"]]);
});

test("a y or a digit that comes too soon is refused, and the next Enter is no default", ({ ask }) =>
  forEach(
    [["stay", "y", "y", true], ["region", "2", "3", "asia"]],
    async ([word, early, meant, value]) => {
      // These are waiting when the question appears, however busy the machine is.
      const { values } = await ask(`user ${word}`, [
        ...["User?", typing("al"), sees("al"), hastily(`\r${early}`)],
        ...[
          sees("too soon"),
          hastily("\r"),
          sees("That ", 2),
          PAUSE_MS,
          `${meant}\r`,
        ],
      ]);
      assertEquals(values, [["al", value]]);
    },
  ));

test("a y with its Enter needs the reading time, which a slow link makes longer", async ({ ask }) => {
  const { values } = await ask("sure sure", [
    ...[
      "Sure?",
      1000,
      "y\r",
      sees("Sure?", 2),
      hastily("y\r"),
      sees("too soon"),
      PAUSE_MS,
      "n\r",
    ],
  ], { link: 500 });
  assertEquals(values, [[true, false]]);
});

test("a held Enter, and the late Enter of a bare y, take no default", async ({ ask }) => {
  const held = await ask("user go", [
    ...["User?", typing("al"), sees("al"), hastily("\r"), sees("Go?")],
    ...[typing(Array(10).fill("\r\r"), 30), sees("That "), PAUSE_MS, "n\r"],
  ]);
  const late = await ask("sure work go", [
    ...[
      "Sure?",
      1000,
      "y",
      sees("yes\r\n"),
      900,
      hastily("\r"),
      sees("Go?"),
      1100,
      "n\r",
    ],
  ], { link: 600 });
  assertEquals([held.values, late.values], [[["al", false]], [[true, false]]]);
});

test("without a default, Enter never decides", async ({ ask }) => {
  const { values } = await ask("name sure", [
    ...[
      "Name?",
      "\r",
      sees("Sure?"),
      hastily("\r"),
      sees("not an answer"),
      "y\r",
    ],
  ]);
  assertEquals(values, [["app", true]]);
});

test("a question that comes more than a second later starts afresh", async ({ ask, seesVariables }) => {
  const { values, queries } = await ask("user rest name", [
    ...[
      "User?",
      "al\r",
      sees("al\r\n"),
      200,
      hastily("ls\r"),
      "Name?",
      "mine\r",
    ],
  ]);
  assertEquals([values, queries], [[["al", "mine"]], seesVariables ? 2 : 4]);
});

test("an inherited variable is checked once", async ({ ask, seesVariables }) => {
  if (!seesVariables) return;
  const steps = ["User?", "al\r", "Go?", "\r"];
  const { values, queries } = await ask("user go", steps, {
    env: { CLAUDECODE: "1" },
  });
  assertEquals([values, queries], [[["al", true]], 2]);
});

test("Up brings back a line that validate has refused", ({ ask }) =>
  forEach([{}, { ACCESSIBLE: "1" }], async (env) => {
    const steps = ["User?", "bad\r", "Taken.", 1000, "\x1b[A", 50, "ger\r"];
    const { values, screen } = await ask("checked", steps, { env });
    assertEquals([values, (await drawn(screen)).at(-1)], [
      [["badger"]],
      "User? badger",
    ]);
  }));

test("validate can ask, and an overlapping call waits until it is satisfied", async ({ ask }) => {
  const { values, screen } = await ask("folder", [
    ...[
      "Folder?",
      "old\r",
      "Replace?",
      "n\r",
      sees("Folder?", 2),
      "new\r",
      "User?",
      "al\r",
    ],
  ]);
  assertEquals(values, [[["new", "al"]]]);
  assertStringIncludes(screen, "no\nTaken.\nFolder? new\nUser? al\n");
});

it(
  "a question that follows starts no program, unless its route differs",
  POSIX,
  () =>
    forEach(Object.values(BY_PS), async (start) => {
      const bin = scratch();
      for (const name of ["ps", "stty"]) {
        const real = (await output(["sh", "-c", `command -v ${name}`])).trim();
        const script =
          `#!/bin/sh\necho Started. >/dev/tty; exec ${real} "$@"\n`;
        writeFileSync(join(bin, name), script, { mode: 0o755 });
      }
      const hidesPrograms = start[0] === NODE
        ? WITHOUT_PROGRAMS
        : WITHOUT_PROGRAMS.replace("import", "preload");
      const { screen } = await scene(
        [
          ...start,
          hidesPrograms,
          FORM,
          "user",
          "token",
          "piped",
          "rest",
          "sure",
        ],
        {
          script: `PATH=${bin}:$PATH "$@"`,
          respond: reply,
          act: person(
            "User?",
            "al\r",
            "Token?",
            "b\r",
            "Piped?",
            "n\r",
            "Sure?",
            "n\r",
          ),
        },
      );
      const beforeEach = screen.split(/User\?|Token\?|Piped\?|Sure\?/).slice(
        0,
        4,
      );
      assertEquals(beforeEach.map((part) => part.includes("Started.")), [
        true,
        false,
        true,
        true,
      ]);
    }),
);
