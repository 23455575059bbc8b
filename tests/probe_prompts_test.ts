// @ts-nocheck: tests need no annotations
// Real prompts after a probe, and on the terminal that openTerminal opens.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { setTimeout as pause } from "node:timers/promises";
import { person } from "./support/person.ts";
import { answerQueries, project, reply, scene } from "./support/probing.ts";
import { inTerminal, POSIX, printed } from "./support/pty.ts";
import { forEach, NODE, RUNTIMES } from "./support/run.ts";

const piped = (
  command,
) => ["sh", "-c", `printf 'y\\nyolanda\\n' | "$@"`, "sh", ...command];

const replying = (...steps) => person(answerQueries, ...steps.flat());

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

  const opening = (word, { script = `echo data | "$@"`, ...rest }) =>
    scene([...start, "tests/fixtures/opening.mjs", ...word.split(" ")], {
      script,
      respond: reply,
      ...rest,
    });
  const when = (text, keys) => ({
    act: ({ waitFor, type }) => waitFor(text).then(() => type(keys)),
  });

  it(
    `${runtime}: while a terminal is open, Ctrl+C interrupts synchronous work`,
    POSIX,
    async () => {
      const { code, interrupted, values } = await opening(
        "busy",
        when("Working.", "\x03"),
      );
      assertEquals([code, interrupted, values], [130, true, []]);
    },
  );

  it(
    `${runtime}: a signal that the program handles does not end the input`,
    POSIX,
    async () => {
      const cooked = await opening("handled", {
        async act({ waitFor, type }) {
          await waitFor("Ready.").then(() => type("\x03"));
          await waitFor("Handled.").then(() => type("k\r"));
        },
      });
      const raw = await opening("handled raw", {
        async act({ waitFor, type, kill }) {
          await waitFor("Ready.").then(() => kill("SIGINT"));
          await waitFor("Handled.").then(() => pause(500)).then(() =>
            type("k")
          );
        },
      });
      assertEquals([cooked.values, raw.values], [[["k\n"]], [["k"]]]);
    },
  );

  it(
    `${runtime}: SIGTERM at a raw prompt restores the opened terminal`,
    POSIX,
    async () => {
      const act = ({ waitFor, kill }) =>
        waitFor("Ready.").then(() => kill("SIGTERM"));
      assertEquals((await opening("handled raw", { act })).code, 143);
    },
  );

  it(`${runtime}: Ink takes the opened terminal`, POSIX, async () => {
    const { code, values } = await opening("ink", when("Press a key", "k"));
    assertEquals([code, values], [0, [["k"]]]);
  });

  it(
    `${runtime}: the opened terminal has a host, whose size follows the window`,
    POSIX,
    async () => {
      const act = ({ waitFor, resize }) =>
        waitFor("Ready.").then(() => resize(100, 30));
      assertEquals((await opening("resize", { act })).values, [
        [true, 2, { columns: 80, rows: 40 }, { columns: 100, rows: 30 }],
      ]);
    },
  );

  it(
    `${runtime}: close ends a pending read, and no descriptor is left, also after a failure`,
    POSIX,
    async () => {
      assertEquals((await opening("descriptors", {})).values, [
        Array(8).fill(0),
      ]);
    },
  );

  it(
    `${runtime}: --no-input and a pager open nothing, and the reason is told`,
    POSIX,
    async () => {
      const flagged = await opening("--no-input", {});
      const paged = await opening("resize", { script: `"$@" | less -FX` });
      assertEquals([flagged.queries, paged.queries], [0, 0]);
      assertStringIncludes(flagged.values[0][0], "--no-input");
      assertStringIncludes(paged.values[0][0], "pager");
    },
  );

  it(
    `${runtime}: it opens beside a reader, which the caller may yet stop`,
    POSIX,
    async () => {
      const { values, queries } = await opening("reading", { script: `"$@"` });
      assertEquals([values, queries], [[["opened"]], 0]);
    },
  );

  const recipe = piped([...start, "examples/piped.mjs"]);
  it(
    `${runtime}: the recipe asks the person, and the data never answers`,
    POSIX,
    async () => {
      for (
        const [keys, result] of [["y", "Removed y, yolanda."], [
          "n",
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
    `${runtime}: an agent and CI open nothing, and are sent nothing`,
    POSIX,
    async () => {
      for (const name of ["CURSOR_AGENT", "CI"]) {
        const { values, queries } = await opening("", { env: { [name]: "1" } });
        assertStringIncludes(values[0][0], name);
        assertEquals(queries, 0);
      }
    },
  );
}

it(
  "on a silent terminal, it opens only after Space",
  POSIX,
  () =>
    forEach(
      [[" ", "opened"], ["", "in 10 seconds"]],
      async ([keys, expected]) => {
        const { screen } = await scene([NODE, "tests/fixtures/opening.mjs"], {
          script: `echo data | "$@"`,
          act: ({ waitFor, type }) =>
            waitFor("Press Space").then(() => type(keys)),
        });
        assertStringIncludes(screen, `${expected}`);
      },
    ),
);
