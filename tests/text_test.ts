// @ts-nocheck: tests need no annotations
// `text`, and a questionnaire of all three questions, in a real pseudo-terminal.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import headless from "@xterm/headless";
import { ASKING, testsOf } from "./support/asking.ts";
import { ahead, atPace, hastily, sees } from "./support/person.ts";

const test = testsOf(ASKING);
const [LEFT, HOME] = ["\x1b[D", "\x01"];
const READER = { env: { ACCESSIBLE: "1" } };

/** What a real emulator makes of the output, from the question to the answer. */
async function drawn(screen) {
  const terminal = new headless.Terminal({
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise((resolve) => terminal.write(screen, resolve));
  const { active } = terminal.buffer;
  const rows = Array.from(
    { length: active.length },
    (_, row) => active.getLine(row).translateToString(true).trimEnd(),
  );
  terminal.dispose();
  return rows.slice(1, rows.findIndex((row) => row.startsWith("<[")));
}

const answering = (enter) => [
  ...[sees("Name?"), enter, sees("Token?"), `hunter2${enter}`],
  ...["Region?", `2${enter}`, "Go?", `y${enter}`],
];
const ANSWERS = [["app", "hunter2".length, "us", true]];
const SCREEN = `Name? (Enter for app) app
Token? (hidden) 
Region? Press 1 for Europe, 2 for America, d or Esc to deny: America
Go? Press y for yes, n for no: yes
`;

test("a questionnaire serves a person and a screen reader, also when redirected", async ({ ask, inspects }) => {
  for (
    const [word, terminal] of [
      ["", {}],
      ["", READER],
      ["", { script: `echo "$("$@")"` }],
      ...inspects ? [["whenPiped", { script: `yes | "$@" 2>/dev/null` }]] : [],
    ]
  ) {
    const { values, screen } = await ask(
      `form ${word}`,
      answering("\r"),
      terminal,
    );
    assertEquals(values, ANSWERS);
    assertNotMatch(screen, /hunter2/);
    assertMatch(screen, /app\n.*Token[^]*America\n.*yes\n/);
    if (terminal === READER && !screen.includes("too soon")) {
      assertStringIncludes(screen.replaceAll("\x1b[c", ""), SCREEN);
    }
  }
});

test("it serves a dumb terminal that sends whole lines, as Emacs's shell does", async ({ ask }) => {
  const { values, screen } = await ask("form", answering("\n"), {
    env: { TERM: "dumb" },
  });
  assertEquals([values, screen.includes("\x1b")], [ANSWERS, false]);
  assertStringIncludes(screen, "Token? (hidden)\nPassword: \nRegion?");
});

test("an agent and CI get the hint, and no default", async ({ ask }) => {
  for (const env of [{ AI_AGENT: "test" }, { CI: "1" }]) {
    const { values, screen } = await ask("form", [], { env });
    assertEquals(values, [[null, null, null, false]]);
    assertEquals(screen.match(/Cannot ask: .* Pass --yes/g).length, 4);
  }
});

test("readline edits the line, across wide characters and the edge of the window", async ({ ask }) => {
  const long = "x".repeat(70);
  const keys = [
    `漢字${long}`,
    50,
    ...atPace([LEFT, "\x04", HOME, "é", "\x1b[C", "\x7f", "\r"]),
  ];
  const { values, screen } = await ask("name", ["Name?", ...keys]);
  assertEquals(values, [[`é字${long.slice(1)}`]]);
  assertEquals(
    (await drawn(screen)).join(""),
    `Name? (Enter for app) é字${long.slice(1)}`,
  );
});

test("for a screen reader, Backspace erases a wide character with no escape sequence", async ({ ask }) => {
  const steps = ["Name?", ...atPace("a漢字\x7f\x7fb\r")];
  const { values, screen } = await ask("name", steps, READER);
  assertEquals([values, await drawn(screen), screen.split("\x1b").length], [
    [["ab"]],
    ["Name? (Enter for app) ab"],
    2,
  ]);
});

test("a long paste is taken whole, and one of several lines is refused", async ({ ask }) => {
  const long = "aé漢".repeat(3000);
  for (const [word, value] of [["name", long], ["secret", long.length]]) {
    const steps = [
      sees("? ("),
      550,
      hastily("hunter2\nrm x\n"),
      sees("one line"),
      `${long}\r`,
    ];
    const { values, screen } = await ask(word, steps);
    assertEquals(values, [[value]]);
    assertNotMatch(screen, /hunter2/);
  }
});

test("Esc and Ctrl+D give nothing, and Ctrl+C interrupts", async ({ ask }) => {
  for (const word of ["name", "secret"]) {
    for (const [keys, code] of [["ab\x1b", 0], ["\x04", 0], ["ab\x03", 130]]) {
      const ending = await ask(word, [sees("? ("), keys]);
      assertEquals([ending.code, ending.values], [code, code ? [] : [[null]]]);
    }
  }
});

test("after Ctrl+Z it starts again, and a secret stays hidden", async ({ ask }) => {
  const script =
    `set -m; "$@"; [ "$mode" = "$(modes)" ] && echo Cooked.; fg >/dev/null`;
  for (const [word, value] of [["name", "hunter2"], ["secret", 7]]) {
    const steps = [
      sees("? ("),
      "old",
      100,
      "\x1a",
      "Cooked.",
      sees("? (", 2),
      "hunter2\r",
    ];
    const { values, screen } = await ask(word, steps, { script });
    assertEquals([values, screen.includes("hunter2")], [
      [[value]],
      word === "name",
    ]);
  }
});
