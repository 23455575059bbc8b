// @ts-nocheck: tests need no annotations
// The contract of docs/asking.md, on each runtime, in a real pseudo-terminal.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { setTimeout as pause } from "node:timers/promises";
import { project, reply, scene } from "./support/probing.ts";
import { POSIX } from "./support/pty.ts";
import { DENO_RUN, forEach, NODE_18, run, RUNTIMES } from "./support/run.ts";

const ASKING = "tests/fixtures/asking.mjs";
const QUESTION = "Go? Press y for yes, n for no: ";

/** Deno with this one grant cannot look, sends nothing, and reads stdin. */
const BLIND = "deno with --allow-env";
const STARTS = {
  ...RUNTIMES,
  [BLIND]: [...DENO_RUN, "--allow-env", "--node-modules-dir=manual"],
};

/** A person. A text that ends in `?` or `.` is awaited, a number is a pause, and the rest are keys. */
const person = (...steps) => async (far) => {
  for (const step of steps) {
    if (typeof step === "number") await pause(step);
    else if (typeof step === "function") await step(far);
    else if (/[?.]$/.test(step)) await far.waitFor(step);
    else await far.type(step);
  }
};
const atPace = (text) => [...text].flatMap((key) => [key, 80]);

for (const [runtime, start] of Object.entries(STARTS)) {
  const canLook = runtime !== BLIND;
  const test = (name, check) => it(`${runtime} asks: ${name}`, POSIX, check);
  const ask = (words, steps, more) =>
    scene([...start, ASKING, ...words.split(" ")], {
      respond: reply,
      act: person(...steps),
      ...more,
    });

  test("plain text on stderr, and the answer as a word", async () => {
    const { screen, queries } = await ask("", ["Go?", "Y"], {
      script: `echo "[$("$@")]"`,
    });
    assertMatch(
      screen.replace("\x1b[c", ""),
      /^Go\? Press y for yes, n for no: yes\n\[pid \d+\.\n<\[true\]>\]\n/,
    );
    assertEquals(queries, canLook ? 1 : 0);
  });

  test("n, Esc and Ctrl+D deny", () =>
    forEach(["n", "\x1b", "\x04"], async (key) => {
      assertStringIncludes(
        (await ask("", ["Go?", key])).screen,
        `${QUESTION}no\n<[false]>`,
      );
    }));

  test("yes and Enter at a person's pace leave nothing for the shell", async () => {
    assertEquals((await ask("", ["Go?", ...atPace("yes\r")])).values, [[true]]);
  });

  test("type-ahead, a paste, Enter, an arrow, a late reply and a command do not approve", () =>
    forEach([
      [({ waitFor }) => waitFor("pid "), "y", "Go?"],
      ["Go?", "y\n", 600, "\r", 100, "\x1b[A", 600, "\x1b[?2026;2$", 600, "y"],
      ["Go?", ...atPace("git log --pretty")],
    ], async (steps) => {
      assertEquals((await ask("late", [...steps, 900, "n"])).values, [[false]]);
    }));

  test("Ctrl+C interrupts the whole group, and denies if the program handles it", async () => {
    const plain = await ask("", ["Go?", "\x03"]);
    assertEquals([plain.code, plain.interrupted, plain.values], [
      130,
      true,
      [],
    ]);
    const handled = await ask("handler", ["Go?", "\x03"]);
    assertEquals([handled.screen.split("Handled.").length, handled.values], [
      2,
      [[false]],
    ]);
  });

  test("SIGTERM restores the terminal, and an abort denies", async () => {
    assertEquals(
      (await ask("", ["Go?", 300, ({ kill }) => kill("SIGTERM")])).code,
      143,
    );
    assertEquals(
      (await ask("abort", ["Go?", 300, ({ kill }) => kill("SIGUSR2")])).values,
      [[false]],
    );
  });

  test("after Ctrl+Z it asks again", async () => {
    const script =
      `set -m; "$@"; [ "$mode" = "$(modes)" ] && echo Cooked.; fg >/dev/null`;
    const { values } = await ask("", ["Go?", "\x1a", "Cooked.\r\nGo?", "y"], {
      script,
    });
    assertEquals(values, [[true]]);
  });

  test("a clack prompt and a data listener work before and after it", async () => {
    const around = await ask("clack-first clack", [
      "Before?",
      "y",
      "Go?",
      500,
      "n",
      "After?",
      "y",
    ]);
    assertEquals(around.values, [[true], [false], [true]]);
    assertEquals((await ask("data", ["Go?", "y", "After?", "own\r"])).values, [[
      true,
    ], ["own\n"]]);
  });

  // Node shows such a stream only on Linux.
  const onLinux = { ignore: Deno.build.os !== "linux" };
  it(
    `${runtime} asks: it gets its keys after a listener that has left stdin reading`,
    onLinux,
    async () => {
      const { values, queries } = await ask("readable-first", ["Go?", "y"]);
      assertEquals([values, queries], [[[true]], 0]);
    },
  );

  test("it rejects beside a spinner, and calls that overlap take turns", async () => {
    assertStringIncludes(
      (await ask("spinner", [])).values[0][0],
      "the program is reading stdin",
    );
    const { screen } = await ask("two", ["Go?", "y", "Which?", "2"]);
    assertMatch(screen, /for no: yes\n.*Which\? .* deny: b\n<\[true,"b"\]>/);
  });

  test("with nobody there it denies in one line, and a fake shows nothing", () =>
    forEach([
      ["", { CI: "1" }, "CI shows a CI build"],
      ["--no-input", {}, "--no-input is on"],
      ["", { TURBO_HASH: "1" }, "TURBO_HASH shows a runner"],
      ["fake", {}],
    ], async ([words, env, reason]) => {
      const { screen } = await ask(words, [], { env });
      const line = reason ? `Cannot ask: ${reason}.* Pass --yes\\.\\n` : "";
      assertMatch(
        screen,
        new RegExp(`^pid \\d+\\.\\n${line}<\\[false\\]>\\nexit 0`),
      );
    }));

  test("piped text never answers, whatever is set or claimed", () =>
    forEach(
      [["", {}], ["", { FORCE_TTY: "1" }], ["claims", {}]],
      async ([word, env]) => {
        const { stdout, stderr } = await run([...start, ASKING, word], {
          cwd: project,
          env,
          input: "y",
        });
        assertStringIncludes(stdout, "<[false]>");
        assertMatch(stderr, /^Cannot ask: stdin is not a terminal[^\n]*\n$/);
      },
    ));

  test("whenPiped asks on the controlling terminal", async () => {
    const script = `yes | "$@" 2>/dev/null`;
    const { values, screen } = await ask(
      "whenPiped",
      canLook ? ["Go?", 600, "n"] : [],
      { script },
    );
    assertEquals([values, screen.includes(`${QUESTION}no\n`)], [
      [[false]],
      canLook,
    ]);
  });

  if (!canLook) continue;

  test("it looks first: a background job is denied, and a leaked marker is not", async () => {
    const background = await ask("", [], { script: `set -m; "$@" & wait $!` });
    assertStringIncludes(background.screen, "background job");
    for (const script of [`"$@"`, `"$@" | cat`]) {
      assertEquals(
        (await ask("", ["Go?", "y"], { script, env: { CLAUDECODE: "1" } }))
          .values,
        [[true]],
      );
    }
    const live = await ask("", [], { env: { CLAUDECODE: "1" }, respond() {} });
    assertStringIncludes(live.screen, "Cannot ask: CLAUDECODE shows");
    assertNotMatch(live.screen, /Go\?/);
  });
}

it("only a wholly silent terminal has a time limit", POSIX, () => {
  const late = person("Go?", 11_000, "y");
  return forEach([
    ...Object.values(RUNTIMES).map((start) => [start, {}, false]),
    [RUNTIMES.node, { respond: reply, act: late }, true],
    [RUNTIMES.node, { act: person("Go?", "x", late) }, true],
    [RUNTIMES.node, { env: { FORCE_TTY: "1" }, act: late }, true],
    [RUNTIMES.node, { env: { TERM: "dumb" }, act: late }, true],
  ], async ([start, farSide, approved]) => {
    const { values, screen } = await scene([...start, ASKING], farSide);
    assertEquals([values, screen.includes("in 10 seconds")], [
      [[approved]],
      !approved,
    ]);
  }, 7);
});

it(
  "node 18 asks too, and so does a program whose stdin is not its controlling terminal",
  POSIX,
  async () => {
    const act = person("Go?", "y");
    assertEquals(
      (await scene([NODE_18, ASKING], { respond: reply, act })).values,
      [[true]],
    );

    const detach =
      `require("child_process").spawn("node", ["${ASKING}"], { detached: true, stdio: "inherit" })`;
    const { values, queries } = await scene([NODE_18, "-e", detach], { act });
    assertEquals([values, queries], [[[true]], 0]);
  },
);
