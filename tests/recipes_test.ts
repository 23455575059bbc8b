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
import { inTerminal, POSIX, withColumns } from "./support/pty.ts";
import { forEach, NODE, output, run } from "./support/run.ts";
import { fetchFromWorker } from "./support/workerd.ts";

const { project } = await installPackage();
lend(project, ["@clack/prompts", "@inquirer/prompts", "chalk", "ora"]);
copyInto(project, ["examples"]);

const AGENT = { COPILOT_AGENT: "1" };
const recipe = (name, { args = [], ...options } = {}) =>
  inTerminal([NODE, `examples/${name}.mjs`, ...args], {
    cwd: project,
    ...options,
  });
const reply = (question, keys) => ({ waitFor, type }) =>
  waitFor(question).then(() => type(keys));

for (
  const [name, question, keys, flag, result] of [
    ["clack", "Publish?", "y", "--yes", "Published."],
    ["inquirer", "Project name?", "demo\r", "demo", "Created demo."],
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
      assertEquals([code, screen.includes(question), screen.includes(result)], [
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
  "a plain line is asked where redrawing, colour or symbols are unwelcome",
  POSIX,
  () =>
    forEach([{ ACCESSIBLE: "1" }, { TERM: "dumb" }, { NO_COLOR: "1" }, {
      FORCE_UNICODE: "0",
    }], async (env) => {
      const clack = await recipe("clack", {
        env,
        act: reply("Publish?", "y\r"),
      });
      assertEquals(clack.screen, "Publish? (y/N) y\nPublished.\n");
      const inquirer = await recipe("inquirer", {
        env,
        act: reply("name?", "demo\r"),
      });
      assertEquals(inquirer.screen, "Project name? demo\nCreated demo.\n");
    }),
);

it("clack: piped text does not publish, even under FORCE_TTY", async () => {
  const { code, stdout } = await run([NODE, "examples/clack.mjs"], {
    cwd: project,
    env: { FORCE_TTY: "1" },
    input: "y\nalice\nyolanda\n",
  });
  assertEquals([code, stdout], [1, "Not published.\n"]);
});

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
    assertMatch(report, /pass 2\n/);
  }));

it(
  "the README's first example asks a person, and tells CI why not",
  POSIX,
  async () => {
    const readme = Deno.readTextFileSync(
      new URL("../README.md", import.meta.url),
    );
    const [, code] = /```js ignore\n([^]*?)```/.exec(readme);
    Deno.writeTextFileSync(`${project}/examples/readme.mjs`, code);

    assertMatch(
      (await recipe("readme", { act: reply("Deploy?", "y\r") })).screen,
      /✔ Deployed\n$/,
    );
    const refused = await recipe("readme", { env: { CI: "true" } });
    assertEquals([refused.code, code.includes(`// ${refused.screen}`)], [
      1,
      true,
    ]);
  },
);

it("clack: Ctrl+C is no approval", POSIX, async () => {
  const { code, screen } = await recipe("clack", {
    act: reply("Publish?", "\x03"),
  });
  assertEquals([code, screen.endsWith("Not published.\n")], [1, true]);
});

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
