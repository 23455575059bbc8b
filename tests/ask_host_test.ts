// @ts-nocheck: tests need no annotations
// A question leaves the program that it runs in as it was: in a real pseudo-terminal.
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { appendFileSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { ASKING, DENO_ENV, testsOf, WITH_FG } from "./support/asking.ts";
import { person, sees } from "./support/person.ts";
import { project, reply, scene } from "./support/probing.ts";
import { LINUX, POSIX } from "./support/pty.ts";
import { BUN, forEach, RUNTIMES } from "./support/run.ts";

const test = testsOf(ASKING);
const signal = (name) => ({ kill }) => kill(name);

test("Ctrl+C interrupts the whole group, and denies if the program handles it", async ({ ask }) => {
  const { code, interrupted, values } = await ask("", ["Go?", "\x03"]);
  assertEquals([code, interrupted, values], [130, true, []]);
  const handled = await ask("handler", ["Go?", "y", sees("yes\r\n"), "\x03"]);
  assertEquals([handled.screen.split("Handled.").length, handled.values], [2, [[
    false,
  ]]]);
});

test("SIGTERM restores the terminal, and ends the program before it goes on", async ({ ask }) => {
  const { code, values } = await ask("", ["Go?", 300, signal("SIGTERM")]);
  assertEquals([code, values], [143, []]);
});

test("an abort denies", async ({ ask }) => {
  const steps = ["Go?", "x", sees("Go?", 2), signal("SIGUSR2")];
  assertStringIncludes((await ask("abort", steps)).screen, "no: no\n<[false]>");
});

test("after Ctrl+Z it asks again, and a y before it has not approved", async ({ ask }) => {
  const script = WITH_FG;
  const { values } = await ask("", [
    "Go?",
    "y\x1a",
    "Cooked.",
    sees("Go?", 2),
    1000,
    "n",
  ], { script });
  assertEquals(values, [[false]]);
});

test(
  "after Ctrl+Z, bg and fg, the shell's own mode is not the one that is restored",
  async ({ ask }) => {
    // A shell turns the echo off while it edits a line.
    const script =
      `set -m; "$@"; stty -echo; bg >/dev/null; sleep 1; stty echo; fg >/dev/null`;
    const steps = ["Go?", "\x1a", sees("Go?", 2), "y", "After?", "own\r"];
    assertMatch(
      (await ask("data", steps, { script })).screen,
      /After\?\nown\n/,
    );
  },
  LINUX,
);

test("a clack prompt and a listener work before and after it", async ({ ask }) => {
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
  for (const listener of ["data", "readable"]) {
    const { values } = await ask(listener, ["Go?", "y", "After?", "own\r"]);
    assertEquals(values, [[true], ["own\n"]]);
  }
});

test("a stdin that was raw stays raw", async ({ ask }) => {
  const { values } = await ask("raw", ["Go?", "y", "One key?", "k"]);
  assertEquals(values, [["k"], [true]]);
});

// Node shows such a stream only on Linux.
test(
  "it gets its keys after a listener that has left stdin reading",
  async ({ ask, start }) => {
    if (`${start}`.includes("--import")) return;
    assertEquals((await ask("readable-first", ["Go?", "y"])).values, [[true]]);
  },
  LINUX,
);

test("it asks after a press of any key, and leaves stdin flowing", async ({ ask }) => {
  for (const words of ["any-key", "any-key keypress"]) {
    const { values } = await ask(words, ["Any key?", "k", "Go?", "y"]);
    assertEquals(values, [[true], [true]]);
  }
});

test("where such a stdin would take the keys from the terminal, it rejects at once", async ({ ask, inspects }) => {
  if (!inspects) return;
  const { values } = await ask("any-key whenPiped", ["Any key?", "k"], {
    script: `"$@" 2>/dev/null`,
  });
  assertStringIncludes(values[1][0], "the program is reading stdin");
});

test("in Bun it asks after a loop over the console, and rejects during one", async ({ ask, start }) => {
  if (start[0] !== BUN) return;
  const steps = ["A line?", "a\r", "Go?", "y", "Sure?", "y"];
  assertEquals((await ask("console-first again", steps)).values, [[
    true,
    true,
  ]]);
  const { values } = await ask("console-pending", []);
  assertStringIncludes(values[0][0], "the program is reading stdin");
});

test("it rejects beside a running spinner", async ({ ask }) => {
  for (const spinner of ["spinner", "ora"]) {
    const { values } = await ask(spinner, []);
    assertStringIncludes(values[0][0], "the program is reading stdin");
  }
});

test("it rejects beside Deno's own reader, and one on a terminal that it opened", async ({ ask, start, inspects }) => {
  const isDeno = `${start}`.includes("--node-modules-dir");
  for (
    const reader of [isDeno && "locked", inspects && "opened"].filter(Boolean)
  ) {
    const { values } = await ask(reader, []);
    assertStringIncludes(values[0][0], "the program is reading stdin");
  }
});

test("an error that the program handles does not end it, and any other restores the terminal", async ({ ask, start }) => {
  const ways = ["unhandledRejection", "uncaughtException thrown"];
  if (`${start}`.includes("--node-modules-dir")) {
    ways.push("prevented", "prevented-late");
  }
  for (const way of ways) {
    const steps = ["Go?", signal("SIGUSR2"), "Handled.", "y"];
    const { values, screen } = await ask(`erring ${way}`, steps);
    assertEquals(values, [[true]]);
    // Even a moment of line mode could show a secret.
    if (way !== "prevented-late") {
      assertNotMatch(screen, /Mode changed[^]*Handled/);
    }
  }
  // Bun goes on while a top-level `await` is pending.
  if (start[0] === BUN) return;
  assertEquals(
    (await ask("erring", ["Go?", "x", sees(": ?"), signal("SIGUSR2")])).code,
    1,
  );
});

test("while it waits, it wakes at most 15 times a second", async ({ ask }) => {
  const { values: [[wakes]] } = await ask("timers", [sees("]>"), "y"]);
  assert(wakes > 0 && wakes <= 30, `${wakes} times in 2 seconds`);
});

test("the notice does not crash a program whose stderr is broken", async ({ ask }) => {
  const { values, code } = await ask("slow", [], {
    script: `set -o pipefail; { "$@" 2>&1 >&3 | true; } 3>&1`,
  });
  assertEquals([values, code], [[[false]], 0]);
});

it(
  "a save restarts deno --watch, and does not end it",
  POSIX,
  () =>
    forEach([RUNTIMES.deno, DENO_ENV].entries(), async ([index, start]) => {
      const copy = join(project, `tests/fixtures/watched_${index}.mjs`);
      copyFileSync(join(project, ASKING), copy);
      const save = () => appendFileSync(copy, "\n");
      const { values } = await scene([...start, "--watch", copy], {
        respond: reply,
        act: person(
          "Go?",
          500,
          save,
          sees("Go?", 2),
          "y",
          sees("]>"),
          signal("SIGKILL"),
        ),
      });
      assertEquals(values, [[true]]);
    }),
);
