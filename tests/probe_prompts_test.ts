// @ts-nocheck: tests need no annotations
// Real prompts after a probe, and on the terminal that openTerminal opens.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { answerQueries, project } from "./support/probing.ts";
import { inTerminal, POSIX, printed } from "./support/pty.ts";
import { RUNTIMES } from "./support/run.ts";

const piped = (
  command,
) => ["sh", "-c", `printf 'y\\nyolanda\\n' | "$@"`, "sh", ...command];

const replying = (...steps) => async (keyboard) => {
  answerQueries(keyboard);
  for (const [question, keys] of steps) {
    await keyboard.waitFor(question);
    await keyboard.type(keys);
  }
};

for (const [runtime, start] of Object.entries(RUNTIMES)) {
  const prompts = [...start, "tests/fixtures/prompts.mjs"];
  for (
    const [name, command] of [["after a probe", prompts], [
      "with stdin piped",
      piped([...prompts, "open"]),
    ], [
      "on a terminal that is never closed",
      piped([...prompts, "open", "unclosed"]),
    ]]
  ) {
    it(`${runtime}: clack and Inquirer work ${name}`, POSIX, async () => {
      const { code, screen, restored } = await inTerminal(command, {
        cwd: project,
        act: replying(["First?", "n"], ["Second?", "two\r"], [
          "Third?",
          "three\r",
        ]),
      });
      assertEquals([code, restored, printed(screen)], [0, true, [[
        false,
        "two",
        "three",
      ]]]);
    });
  }

  const recipe = piped([...start, "examples/piped.mjs"]);
  it(
    `${runtime}: the recipe asks the person, and the data never answers`,
    POSIX,
    async () => {
      for (
        const [keys, result] of [["y\r", "Removed y, yolanda."], [
          "\r",
          "Nothing removed.",
        ]]
      ) {
        const { screen } = await inTerminal(recipe, {
          cwd: project,
          act: replying(["2 users?", keys]),
        });
        assertStringIncludes(screen, result);
      }
    },
  );

  it(
    `${runtime}: an agent, CI and a silent terminal open nothing`,
    POSIX,
    async () => {
      for (
        const [env, act] of [[{ CURSOR_AGENT: "1" }, answerQueries], [{
          CI: "1",
        }, answerQueries], [{}]]
      ) {
        const { screen } = await inTerminal(recipe, { cwd: project, env, act });
        assertEquals(
          screen,
          `${
            act ? "" : "\x1b[c"
          }Nobody can be asked. Pass --yes to go on.\nNothing removed.\n`,
        );
      }
    },
  );
}
