// @ts-nocheck: tests need no annotations
// A signal does what it would have done, and leaves the terminal as it was. `scene` checks that.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { constants } from "node:os";
import { DENO_ENV, EACH_SYSTEM, testsOf } from "./support/asking.ts";
import { hastily, person, sees } from "./support/person.ts";
import { reply, scene } from "./support/probing.ts";
import { LINUX } from "./support/pty.ts";
import { DENO, forEach, NODE } from "./support/run.ts";

const SIGNALS = "tests/fixtures/signals.mjs";
const test = testsOf(SIGNALS, EACH_SYSTEM);
const signal = (name) => ({ kill }) => kill(name);
const codeOf = (name) => 128 + constants.signals[name];
const TYPING = ["Token?", hastily("hun"), sees("***")];
const NO_CORE = { script: `ulimit -c 0; "$@"` };

test("any signal that ends a program restores the terminal, and turns paste marks off", async ({ ask }) => {
  for (
    const name of [
      "SIGTERM",
      "SIGINT",
      "SIGUSR2",
      "SIGHUP",
      "SIGQUIT",
      "SIGALRM",
    ]
  ) {
    const { code, values } = await ask(
      name,
      [...TYPING, signal(name)],
      NO_CORE,
    );
    assertEquals([code, values], [codeOf(name), []]);
  }
});

test("so does Ctrl+\\", async ({ ask }) => {
  const script = `trap : QUIT; ${NO_CORE.script}`;
  const { code } = await ask("SIGQUIT", [...TYPING, hastily("\x1c")], {
    script,
  });
  assertEquals(code, codeOf("SIGQUIT"));
});

test("so does SIGTERM after a listener has come and gone, as with execa", async ({ ask }) => {
  const { code } = await ask("SIGTERM has-been", [
    ...TYPING,
    signal("SIGTERM"),
  ]);
  assertEquals(code, codeOf("SIGTERM"));
});

test("after a question, SIGTERM still restores what a prompt or a later question has made raw", async ({ ask, start }) => {
  // Deno never did that for a prompt.
  if (start[0] === DENO) return;
  for (const kind of ["prompts", "asks-plainly"]) {
    const steps = [...TYPING, hastily("\r"), "Next?", signal("SIGTERM")];
    assertEquals((await ask(`SIGTERM ${kind}`, steps)).code, codeOf("SIGTERM"));
  }
});

test("the question goes on beside a handler that does, which runs once for each signal", async ({ ask }) => {
  for (const kind of ["goes-on", "native"]) {
    const { values, screen, pasteModes } = await ask(`SIGUSR2 ${kind}`, [
      ...[...TYPING, signal("SIGUSR2"), "Handled.", 100, signal("SIGUSR2")],
      ...[sees("Handled.", 2), hastily("ter2\r")],
    ]);
    assertEquals([values, screen.split("Handled.").length, pasteModes], [
      [[7, true]],
      3,
      "hl",
    ]);
  }
});

test("a handler that raises the signal again ends the program", async ({ ask }) => {
  for (const kind of ["cleans-up", "if-alone"]) {
    const { code, screen } = await ask(`SIGUSR2 ${kind}`, [
      ...TYPING,
      signal("SIGUSR2"),
    ]);
    assertEquals([code, screen.split("Handled.").length], [
      codeOf("SIGUSR2"),
      2,
    ]);
  }
});

test("a handler of SIGTERM that was to run once does so", async ({ ask }) => {
  const { code, screen } = await ask("SIGTERM cleans-up", [
    ...TYPING,
    signal("SIGTERM"),
  ]);
  assertEquals([code, screen.split("Handled.").length], [codeOf("SIGTERM"), 2]);
});

test("after the question, the signal ends the program as before", async ({ ask }) => {
  const steps = [...TYPING, hastily("\r"), sees("]>"), signal("SIGUSR2")];
  assertEquals((await ask("SIGUSR2 lingers", steps)).code, codeOf("SIGUSR2"));
});

test(
  "a signal that is ignored, as under nohup, stays ignored",
  async ({ ask, start, inspects }) => {
    // Node undoes it by itself, and Deno tells only with every grant.
    if (start[0] === NODE || !inspects) return;
    for (const name of ["SIGHUP", "SIGUSR2"]) {
      const steps = [
        ...TYPING,
        signal(name),
        200,
        "ter2\r",
        sees("]>"),
        signal(name),
      ];
      const script = `trap '' ${name}; "$@"`;
      const { code, values } = await ask(`${name} lingers`, steps, { script });
      assertEquals([code, values], [0, [[7, true]]]);
    }
  },
);

it(
  "Deno with few grants can be killed while it is stopped in the background",
  LINUX,
  () =>
    forEach([
      [`timeout 3 "$@"`, 124],
      [
        `set -m; "$@" & wait; kill %1; until ! kill -0 $! 2>/dev/null; do sleep 0.1; done`,
        0,
      ],
      // After Ctrl+Z, it has had its listeners once.
      [
        `set -m; "$@"; pid=$(jobs -p); kill %1; while kill -0 $pid 2>/dev/null; do sleep 0.1; done`,
        0,
        ["Token?", "\x1a"],
      ],
    ], async ([script, expected, steps = []]) => {
      const { code, screen } = await scene([...DENO_ENV, SIGNALS, "SIGTERM"], {
        script,
        respond: reply,
        act: person(...steps),
      });
      assertStringIncludes(screen, "pid ");
      assertEquals(code, expected);
    }),
);
