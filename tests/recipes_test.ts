// @ts-nocheck: tests need no annotations
// The recipes in examples/, against the packed package and the real libraries.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { copyInto, installPackage, lend } from "./support/package.ts";
import { person, sees, typing } from "./support/person.ts";
import { atTerminal, inTerminal, POSIX, withColumns } from "./support/pty.ts";
import { forEach, NODE, output, run } from "./support/run.ts";
import { fetchFromWorker } from "./support/workerd.ts";

const { project } = await installPackage();
lend(project, ["@clack/prompts", "@inquirer/prompts", "chalk", "ora"]);
copyInto(project, ["examples"]);

const AGENT = { COPILOT_AGENT: "1" };
const recipe = (name, { args = [], ...options } = {}) =>
  atTerminal([NODE, `examples/${name}.mjs`, ...args], {
    cwd: project,
    ...options,
  });
const reply = (question, keys) => person(sees(question), keys);

for (
  const [name, question, keys, flag, result] of [
    ["clack", "Name?", "app\r", "--name=app", "Created app."],
    ["confirm", "Deploy?", "y", "--yes", "✔ Deployed"],
    ["inquirer", "Which template?", "\r", "app", "Created app."],
  ]
) {
  it(`${name}: a person is asked`, POSIX, async () => {
    const { code, screen } = await recipe(name, { act: reply(question, keys) });
    assertEquals(code, 0);
    assertStringIncludes(screen, result);
  });

  it(
    `${name}: an agent is not asked, and can pass the answer`,
    POSIX,
    async () => {
      const { code, screen } = await recipe(name, { env: AGENT });
      assertEquals([
        code,
        screen.replace(`"${question}"`, "").includes(question),
        screen.includes(result),
      ], [
        1,
        false,
        false,
      ]);
      assertStringIncludes(screen, "COPILOT_AGENT shows a coding agent");
      assertEquals(
        (await recipe(name, { env: AGENT, args: [flag] })).screen,
        `${result}\n`,
      );
    },
  );
}

it(
  "the plain question is put where redrawing or symbols are unwelcome",
  POSIX,
  () =>
    forEach(
      [{ ACCESSIBLE: "1" }, { TERM: "dumb" }, { FORCE_UNICODE: "0" }],
      async (env) => {
        const inquirer = await recipe("inquirer", {
          env,
          act: reply("template?", "2"),
        });
        assertStringIncludes(
          inquirer.screen,
          "to deny: library\nCreated library.\n",
        );
      },
    ),
);

it("piped text approves no recipe, even under FORCE_TTY", () =>
  forEach(["confirm", "clack", "inquirer"], async (name) => {
    const { code, stderr } = await run([NODE, `examples/${name}.mjs`], {
      cwd: project,
      env: { FORCE_TTY: "1" },
      input: "y\nalice\nyolanda\n",
    });
    assertEquals(code, 1);
    assertStringIncludes(stderr, "stdin is not a terminal");
  }));

it(
  "ora: has no colour under NO_COLOR, and keeps still on 0 columns",
  POSIX,
  async () => {
    const cyan = async (env) =>
      (await recipe("ora", { env })).screen.includes("[36m");
    assertEquals([await cyan({}), await cyan({ NO_COLOR: "1" })], [
      true,
      false,
    ]);
    const { screen } = await inTerminal(
      withColumns(0, [NODE, "examples/ora.mjs"]),
      { cwd: project },
    );
    assertEquals(screen, "- Building\n✔ Built\n");
  },
);

it("testing: passes under an agent, in CI and with overrides", () =>
  forEach([{}, AGENT, { CI: "true", GITHUB_ACTIONS: "true" }, {
    FORCE_TTY: "1",
  }], async (env) => {
    const report = await output([NODE, "--test", "examples/testing.mjs"], {
      cwd: project,
      env,
    });
    assertMatch(report, /pass 3\n/);
  }));

it(
  "Ctrl+C at a library's prompt gives no answer, and no stack trace",
  POSIX,
  () =>
    forEach(
      [["clack", "Name?"], ["inquirer", "template?"]],
      async ([name, question]) => {
        const { code, screen } = await recipe(name, {
          act: reply(question, "\x03"),
        });
        assertEquals(code, 1);
        assertNotMatch(screen, /Created|Error/);
      },
    ),
);

it("ora: spins for a person, in the right charset", POSIX, async () => {
  assertMatch((await recipe("ora")).screen, /⠋[^]*⠙[^]*✔ Built/);

  const { screen } = await recipe("ora", { env: { LANG: "ru_RU.KOI8-R" } });
  assertMatch(screen, /\\[^]*ok Built/);
  assertNotMatch(screen, /\P{ASCII}/u);
});

it("ora: keeps still for an agent and for a screen reader", POSIX, async () => {
  assertEquals(
    (await recipe("ora", { env: AGENT })).screen,
    "- Building\n✔ Built\n",
  );
  assertEquals(
    (await recipe("ora", { env: { ACCESSIBLE: "1" } })).screen,
    "- Building\nok Built\n",
  );
});

it("chalk: paints at the policy's level", POSIX, async () => {
  for (
    const [env, start] of [
      [{ COLORTERM: "truecolor" }, "\x1b[38;2;255;136;0mWarning:"],
      [{}, "\x1b[38;5;214mWarning:"],
      [{ TERM: "xterm" }, "\x1b[93mWarning:"],
      [{ CLICOLOR: "0" }, "Warning: "],
    ]
  ) {
    assertEquals(
      (await recipe("chalk", { env })).screen.slice(0, start.length),
      start,
    );
  }
  assertEquals(
    await output([NODE, "examples/chalk.mjs"], { cwd: project }),
    "Warning: the cache is cold.\n",
  );
});

it("worker: answers from its bindings", async () => {
  const body = await fetchFromWorker(
    `export { default } from "./examples/worker.ts"`,
    project,
    {
      nodeCompat: false,
      bindings: { DEBUG: true, FORCE_COLOR: 2, SETTINGS: {} },
    },
  );
  assertEquals(JSON.parse(body), { canAsk: false, colorLevel: 2, debug: true });
});

it(
  "progress: a bar and a notification where the terminal has them, and else the bell",
  POSIX,
  async () => {
    const osc = (...bodies) =>
      bodies.map((body) => `\x1b]${body}\x1b\\`).join("");
    for (
      const [TERM, sent] of [
        [
          "xterm-ghostty",
          osc(
            "9;4;1;0",
            "9;4;1;50",
            "9;4;1;100",
            "9;4;0",
            "777;notify;My tool;Built",
          ),
        ],
        ["xterm-kitty", osc("99;;Built")],
        ["xterm", "\x07"],
      ]
    ) {
      assertEquals(
        (await recipe("progress", { env: { TERM } })).screen,
        `${sent}Built.\n`,
      );
    }
    const piped = await run([NODE, "examples/progress.mjs"], {
      cwd: project,
      env: { TERM: "xterm-ghostty" },
    });
    assertEquals([piped.stdout, piped.stderr], ["Built.\n", ""]);
  },
);

it(
  "defaults: nobody gets them, and a person's no or Esc is obeyed",
  POSIX,
  () =>
    forEach([
      [{ env: AGENT }, 0, /^Created my-app, with tests\.\n$/],
      [
        { act: person("Name?", "app\r", "tests?", "n") },
        0,
        /Created app, without tests/,
      ],
      [{ act: person("Name?", "\x1b") }, 1, /my-app\) \n$/],
    ], async ([options, expected, shown]) => {
      const { code, screen } = await recipe("defaults", options);
      assertEquals(code, expected);
      assertMatch(screen, shown);
    }),
);

it(
  "overwrite: takes a key for each file, all and quit, and tells nobody once",
  POSIX,
  () => {
    const pressing = (keys) => person("a exists.", 600, typing(keys, 400));
    const [all, some] = [
      "Overwrote a,Overwrote b,Overwrote c,Overwrote d",
      "Overwrote a,Skipped b",
    ];
    return forEach([
      [{ act: pressing("123") }, 0, `${some},Overwrote c,Overwrote d`],
      [{ act: pressing("124") }, 1, some],
      [{ env: AGENT }, 1, "Cannot ask"],
      [{ env: AGENT, args: [..."abcd", "--force"] }, 0, all],
    ], async ([options, expected, lines]) => {
      const { code, screen } = await recipe("overwrite", {
        args: [..."abcd"],
        ...options,
      });
      const shown = screen.match(/(Overwrote|Skipped) \w|Cannot ask/g);
      assertEquals([code, `${shown}`], [expected, lines]);
    });
  },
);

it("defaults: a person who comes late has their no obeyed", POSIX, async () => {
  // The terminal does not reply, so the first question finds nobody.
  const { screen } = await inTerminal([NODE, "examples/defaults.mjs"], {
    cwd: project,
    act: person("tests?", "n\r"),
  });
  assertStringIncludes(screen, "Created my-app, without tests.");
});

it(
  "secret: comes from a person, or from a pipe if the flag says so",
  POSIX,
  async () => {
    const got = "Got a token of 7 characters.";
    const typed = await recipe("secret", { act: reply("Token?", "hunter2\r") });
    assertStringIncludes(typed.screen, `*******\n${got}`);
    const piping = (...flags) =>
      run([NODE, "examples/secret.mjs", ...flags], {
        cwd: project,
        input: "hunter2\n",
      });
    assertEquals((await piping("--token-stdin")).stdout, `${got}\n`);
    assertStringIncludes((await piping()).stderr, "Pass --token-stdin.");
  },
);
