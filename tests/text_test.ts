// @ts-nocheck: tests need no annotations
// `text`, and a questionnaire of all three questions, in a real pseudo-terminal.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  ASKING,
  drawn,
  EACH_RUNTIME,
  testsOf,
  WITH_FG,
} from "./support/asking.ts";
import { ahead, atPace, hastily, sees, typing } from "./support/person.ts";
import { DENO, forEach, scratch } from "./support/run.ts";

const test = testsOf(ASKING);
const onEach = testsOf(ASKING, EACH_RUNTIME);
const [LEFT, HOME] = ["\x1b[D", "\x01"];
const READER = { env: { ACCESSIBLE: "1" } };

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
    assertMatch(screen, /app\n.*Token[^]*America\n[^]*yes\n/);
    if (terminal === READER && !screen.includes("too soon")) {
      assertStringIncludes(screen.replaceAll("\x1b[c", ""), SCREEN);
    }
  }
});

test("it serves a dumb terminal that sends whole lines, as Emacs's shells do", async ({ ask }) => {
  for (const env of [{ TERM: "dumb" }, { INSIDE_EMACS: "28.2,eshell" }]) {
    const { values, screen } = await ask("form", answering("\n"), { env });
    assertEquals([values, screen.includes("\x1b")], [ANSWERS, false]);
    assertStringIncludes(screen, "Token? (hidden)\nPassword: \nRegion?");
  }
});

test("an agent and CI get the hint, and no default", async ({ ask }) => {
  for (const env of [{ AI_AGENT: "test" }, { CI: "1" }]) {
    const { values, screen } = await ask("form", [], { env });
    assertEquals(values, [[null, null, null, false]]);
    assertEquals(screen.match(/(?<=Cannot ask ")\w+(?=\?": .* Pass --yes)/g), [
      "Name",
      "Token",
      "Region",
      "Go",
    ]);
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
      sees("? (", 2),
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

test("after Ctrl+Z it goes on with what was typed, and a secret stays hidden", async ({ ask }) => {
  const script = WITH_FG;
  for (
    const [word, question, [begun, shown, rest], value] of [
      ["name", "Name?", [" hun", " hun", "ter2"], " hunter2"],
      ["secret", "Token?", [" hun", "****", "ter2"], 8],
      ["list", "Which?", ["1", "deny: 1", "2"], "l"],
    ]
  ) {
    const { values, screen } = await ask(word, [
      ...[question, begun, sees(shown), hastily("\x1a"), "Cooked."],
      ...[sees(question, 2), `${rest}\r`],
    ], { script });
    assertEquals([values, screen.includes("ter2")], [
      [[value]],
      word === "name",
    ]);
  }
});

onEach("on Windows, Ctrl+Z and Ctrl+\\ do nothing", async ({ ask, start }) => {
  // Deno's terminal would stay a POSIX one.
  if (start[0] === DENO) return;
  const steps = ["Token?", typing("hun\x1at\x1cer2\r")];
  const { values, screen } = await ask("windows secret", steps);
  assertEquals([values, screen.split("Token?").length], [[[7]], 2]);
});

const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

onEach(
  "what was typed just before the question starts the answer",
  async ({ ask }) => {
    const steps = [ahead(" prod"), sees("? ("), "-eu\r"];
    const name = await ask("late name", steps);
    const secret = await ask("late secret", steps);
    assertEquals([name.values, secret.values], [[["prod-eu"]], [[7]]]);
    assertEquals(
      (await drawn(secret.screen)).at(-1),
      "Token? (hidden) *******",
    );
  },
);

onEach(
  "a secret that was typed ahead is erased where motion is unwelcome too",
  ({ ask }) =>
    forEach([{ ACCESSIBLE: "1" }, { REDUCED_MOTION: "1" }], async (env) => {
      const steps = [ahead("hunt"), "Token?", "er2\r"];
      const { values, screen } = await ask("late secret", steps, { env });
      assertEquals(values, [[7]]);
      assertNotMatch((await drawn(screen)).join("\n"), /hunt/);
    }),
);

onEach(
  "a key just after the Enter does not destroy the answer",
  async ({ ask }) => {
    const { values } = await ask("name-and-secret", [
      ...[
        "Name?",
        typing("bob"),
        sees("bob"),
        typing("\rx", 30),
        sees("*"),
        "\r",
      ],
    ]);
    assertEquals(values, [["bob", 1]]);
  },
);

onEach(
  "Ctrl+W erases a word of a secret, and a key that is unknown does nothing",
  async ({ ask }) => {
    const unknown = [
      "\x1b[27;5;13~",
      "\x1b[1;10D",
      "\x1b[1;129D",
      "\x1b[106;5u",
      "\x1b[3$",
    ];
    for (const [word, value] of [["name", "right"], ["secret", 5]]) {
      const keys = typing(["wrong", "\x17", "ri", ...unknown, "ghx", "\x1b["]);
      const { values } = await ask(word, [sees("? ("), keys, 1000, "\x7ft\r"]);
      assertEquals(values, [[value]]);
    }
  },
);

onEach(
  "a marked paste needs its Enter, and never approves",
  async ({ ask }) => {
    const { values, pasteModes } = await ask("default secret-and-go", [
      ...["Token?", pasted("hunter2\n"), sees("*******"), 700, "\r"],
      ...["Go?", 550, hastily(pasted("y\n")), sees("That "), "n\r"],
    ]);
    assertEquals([values, pasteModes], [[[7, false]], "hlhl"]);
  },
);

onEach(
  "a marked paste of two lines is refused, however slow, and the shell gets none of it",
  async ({ ask }) => {
    const { values } = await ask("name-and-secret", [
      ...["Name?", hastily(pasted("ab\u2028cd")), sees("Name?", 2), "app\r"],
      ...["Token?", typing(["\x1b[200~hunter2\n", "rm x\n\x1b[201~"], 900)],
      ...[sees("one line", 2), sees("Token?", 2), "abc\r"],
    ]);
    assertEquals(values, [["app", 3]]);
  },
);

onEach("an abort waits for the rest of a secret", async ({ ask }) => {
  const abort = ({ kill }) => kill("SIGUSR2");
  // The quiet counts from the abort, and a terminal that has no keys for it ends the wait.
  for (const rest of [[100, typing("ter2\r", 40)], []]) {
    const steps = ["Token?", "hun", sees("***"), 900, abort, ...rest];
    const { values, screen } = await ask("abort secret", steps);
    assertEquals([values, screen.includes("ter2")], [[[null]], false]);
  }
});

onEach(
  "a secret stays hidden after another Node program on the terminal has exited",
  async ({ ask, inspects }) => {
    for (
      const [words, input] of [
        ["secret", "</dev/tty"],
        ...inspects ? [["secret whenPiped", ""]] : [],
      ]
    ) {
      const flag = join(scratch(), "flag");
      const other =
        `console.log(); setInterval(() => fs.existsSync("${flag}") && process.exit(), 20)`;
      const { values, screen } = await ask(words, [
        ...["Token?", "hun", sees("***"), () => writeFileSync(flag, "")],
        ...["Gone.", 500, "ter2", sees("****"), "\r"],
      ], {
        script:
          `{ node -e '${other}'; echo Gone. >&2; } | { read _; "$@" ${input}; }`,
      });
      assertEquals([values, screen.includes("ter2")], [[[7]], false]);
    }
  },
);

test("for a screen reader, the screen follows Backspace across the edge of the window", async ({ ask }) => {
  const steps = [
    "Name?",
    "abcdef",
    sees("abcdef"),
    ...atPace("\x7f\x7f\x7fx\r"),
  ];
  const script = `stty cols 26; "$@"`;
  const { values, screen } = await ask("name", steps, { ...READER, script });
  assertEquals([values, (await drawn(screen, 26)).at(-1)], [
    [["abcx"]],
    "Name? (Enter for app) abcx",
  ]);
});
