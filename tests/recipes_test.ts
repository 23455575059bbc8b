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
import { inTerminal, POSIX } from "./support/pty.ts";
import { NODE, output } from "./support/run.ts";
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
