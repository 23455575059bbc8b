// @ts-nocheck: tests need no annotations
// askWith in front of the real prompt libraries, in a real pseudo-terminal.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { lagging, MUTE, testsOf } from "./support/asking.ts";
import { ahead, hastily, sees } from "./support/person.ts";
import { project } from "./support/probing.ts";
import { printed } from "./support/pty.ts";
import { forEach, output, RUNTIMES } from "./support/run.ts";

const PROMPTING = "tests/fixtures/prompting.mjs";
const test = testsOf(PROMPTING);

const LIBRARIES = [
  "clack",
  "inquirer",
  "prompts",
  "enquirer",
  "readline",
  "ink",
  "cliffy",
];
const NAMING = ["Name?", 200, "app\r"];
const SPACE = sees("Press Space to go on.");

test("a person is asked by each library, also with stdout captured", async ({ ask }) => {
  for (const library of LIBRARIES) {
    const { values } = await ask(library, NAMING, { script: `echo "$("$@")"` });
    assertEquals(values, [["app"]], library);
  }
});

test("whenPiped gives each library the terminal, and the data never answers", async ({ ask, inspects }) => {
  const script = `printf 'data\\n' | "$@"`;
  assertMatch(
    (await ask("clack", [], { script })).screen,
    /stdin is not a terminal.*\n<\[null\]>/,
  );
  if (!inspects) return;
  for (const library of LIBRARIES) {
    const { values } = await ask(`${library} whenPiped`, NAMING, { script });
    assertEquals(values, [["app"]], library);
  }
  const { values } = await ask("nested whenPiped", ["Go?", "y"], { script });
  assertEquals(values, [[true]]);
});

test("a slow link and a terminal that never answers reach their person", ({ ask }) =>
  forEach([
    [lagging(600), []],
    [lagging(2500), [SPACE, 1000, " "]],
    [MUTE, [SPACE, " "]],
    [{ env: { TERM: "dumb" } }, []],
  ], async ([terminal, steps]) => {
    const { values, screen, queries } = await ask("readline", [
      ...steps,
      ...NAMING,
    ], terminal);
    assertEquals(
      [values, screen.includes("Space"), queries],
      [[["app"]], steps.length > 0, terminal.env ? 0 : 1],
    );
  }, 2));

test("with nobody there the notice is printed, and the prompt is never called", ({ ask, inspects }) =>
  forEach([
    ["", MUTE, "in 10 seconds"],
    ["", { env: { AI_AGENT: "test" } }, "AI_AGENT shows"],
    ["", { env: { CI: "1" } }, "CI shows"],
    ["--no-input", {}, "--no-input is on"],
    ...inspects
      ? [["", { script: `set -m; "$@" & wait $!` }, "background job"]]
      : [],
  ], async ([words, terminal, reason]) => {
    const { screen } = await ask(words, [], terminal);
    assertMatch(
      screen,
      new RegExp(`Cannot ask: .*${reason}.* Pass --name\\.\\n<\\[null\\]>`),
    );
    assertNotMatch(screen, /Called/);
  }, 2));

test("Ctrl+C at clack's confirm is no yes", async ({ ask }) => {
  assertEquals((await ask("clack-confirm", ["Sure?", "\x03"])).values, [[
    null,
  ]]);
});

test("an Enter that is typed ahead, or while it waits for Space, is no yes", ({ ask }) =>
  forEach([
    [{}, [ahead("\r")]],
    [{ env: { FORCE_TTY: "1" } }, [ahead("\r")]],
    [MUTE, [ahead(""), SPACE, "\r", sees("Press Space", 2), " \r", 300, "\r"]],
  ], async ([terminal, steps]) => {
    const { values } = await ask("late clack-confirm", [
      ...steps,
      "Sure?",
      500,
      "n",
    ], terminal);
    assertEquals(values, [[false]]);
  }, 2));

test("a second Enter after an answer is no yes for the prompt that follows", async ({ ask }) => {
  const steps = ["Go?", "y\r", sees("<[true]>"), hastily("\r"), "Sure?", "n"];
  const { values } = await ask("confirm-first clack-confirm", steps);
  assertEquals(values, [[true], [false]]);
});

test("isPlain is true where redrawing or Unicode is unwelcome", async ({ ask }) => {
  for (
    const env of [{}, { ACCESSIBLE: "1" }, { TERM: "dumb" }, {
      FORCE_UNICODE: "0",
    }]
  ) {
    const { values } = await ask("style", [], { env, script: `"$@" | cat` });
    assertEquals(values, [[{ isPlain: Object.keys(env).length > 0 }]]);
  }
});

test("a window of 0 columns is 80 by 24 while the prompt runs", async ({ ask }) => {
  const script = `stty cols 0; "$@"; stty cols 80`;
  assertEquals((await ask("window", [], { script })).values, [[[80, 24, 80]], [
    0,
    0,
  ]]);
});

test("a fake needs no timer that a test can replace, and leaves none", async ({ start }) => {
  const fixture = "tests/fixtures/fake_timers.mjs";
  assertEquals(
    await output([...start, fixture], { cwd: project }),
    "Passed.\n",
  );
  if (start !== RUNTIMES.deno) return;
  const command = start.flatMap((word) =>
    word === "run" ? ["test", "--no-check"] : word
  );
  const report = await output([...command, fixture, "--", "sanitized"], {
    cwd: project,
  });
  assertStringIncludes(report, "1 passed");
});

test("two prompts that are started together take turns", async ({ ask }) => {
  const steps = ["Name?", "a\r", sees("Name?", 2), "b\r"];
  assertEquals((await ask("readline twice", steps)).values, [["a", "b"]]);
});

test("an error passes through, and an abort denies", async ({ ask }) => {
  assertMatch((await ask("throws", [])).values[0][0], /^SyntaxError/);
  assertMatch(
    (await ask("abort", [], MUTE)).screen,
    /^pid \d+\.\n.\[c<\[null\]>/,
  );
});

test("a fake types at a questionnaire, retries, and rejects when its keys run out", async ({ start }) => {
  const faking = async (libraries, keys) =>
    printed(
      await output([...start, PROMPTING, ...libraries, JSON.stringify(keys)], {
        cwd: project,
      }),
    )[0][0];

  const typed = LIBRARIES.map((name) => `${name}\r`);
  assertEquals(await faking(LIBRARIES, typed), LIBRARIES);
  for (const library of ["clack", "inquirer"]) {
    assertEquals(
      await faking([library, library, "nested"], ["\r", "a\r", "b\r", "y"]),
      ["a", "b", true],
    );
    assertStringIncludes(await faking([library], ["\r"]), "no keys left");
  }
});
