// @ts-nocheck: tests need no annotations
// The probe on each runtime, in a real pseudo-terminal with a scripted far side.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { setTimeout as pause } from "node:timers/promises";
import xterm from "@xterm/headless";
import { answerQueries, PROBING, project, REPLY } from "./support/probing.ts";
import { inTerminal, onQuery, POSIX, printed } from "./support/pty.ts";
import { DENO_RUN, forEach, NODE_18, RUNTIMES } from "./support/run.ts";

const KITTY = {
  foreground: true,
  agent: null,
  attended: true,
  theme: "dark",
  emulator: { name: "kitty", version: "0.26.5" },
  canAsk: true,
  name: "kitty",
};
const UNTOLD = { foreground: true, agent: null, canAsk: true };

/**
 * Runs `script` in a shell, where "$@" is the fixture. Afterwards the mode must be
 * as before, and the shell's next read must get only what is typed for it.
 */
async function scene(command, { script = `"$@"`, respond }) {
  const { screen } = await inTerminal([
    "bash",
    "-c",
    `trap 'echo interrupted' INT; mode=$(stty -g); ${script}; echo "exit $?."
     [ "$mode" = "$(stty -g)" ] && echo restored; echo next?; IFS= read -r line; echo "got $line."`,
    "bash",
    ...command,
  ], {
    cwd: project,
    async act(keyboard) {
      let pid;
      keyboard.watch((text) => pid ??= /pid (\d+)\./.exec(text)?.[1]);
      onQuery(
        keyboard,
        () =>
          respond?.({ ...keyboard, kill: (signal) => Deno.kill(+pid, signal) }),
      );
      await keyboard.waitFor("next?");
      await keyboard.type("mine\r");
    },
  });
  assertMatch(screen, /restored\nnext\?\nmine\ngot mine\.\n$/);
  const [{ container: _, ...result } = {}, ...more] = printed(screen);
  const queries = screen.split("\x1b[c").length - 1;
  const handled = screen.split("handled").length - 1;
  return {
    result,
    more,
    queries,
    handled,
    screen,
    code: +/exit (\d+)\./.exec(screen)[1],
  };
}

const reply = ({ type }) => type(REPLY);

/** The name, the fixture's arguments, the far side, and what must come of it. */
const SCENES = [
  ["an answer", [], { respond: reply }, { result: KITTY, code: 0, queries: 1 }],
  ["an answer, by ps", ["ps"], { respond: reply }, { result: KITTY }],
  ["silence", ["brief"], {}, {
    result: { ...UNTOLD, attended: false, canAsk: false },
  }],
  ["a reply after 500 ms", [], {
    respond: ({ type }) => pause(500).then(() => type(REPLY)),
  }, { result: KITTY }],
  ["one byte at a time", [], {
    async respond({ type }) {
      for (const byte of REPLY) await type(byte).then(() => pause(3));
    },
  }, { result: KITTY }],
  ["keys typed meanwhile", [], {
    respond: ({ type }) => type(`é\x1b[A${REPLY.replace("\x1bP", "y\r\x1bP")}`),
  }, {
    result: { ...KITTY, typed: "é\x1b[Ay\r" },
  }],
  ["garbage", [], {
    respond: ({ type }) => type(`\x1b]11;?\x1b[?9\x1bP>|\x07\0${REPLY}`),
  }, { result: { ...KITTY, typed: "\0" } }],
  ["a flood", ["brief"], {
    respond: ({ type }) => type(`\x1b]11;${"x".repeat(100_000)}${REPLY}`),
  }, { result: UNTOLD }],
  ["calls that overlap", ["twice"], { respond: reply }, {
    result: KITTY,
    queries: 1,
  }],
  ["calls in a row", ["again"], { respond: reply }, {
    more: [{ leaked: 0 }],
    queries: 4,
  }],
  ["stdin afterwards", ["read"], {
    respond: ({ type, waitFor }) =>
      type(REPLY).then(() => waitFor("}>")).then(() => type("own\r")),
  }, { more: [{ read: "own\n" }] }],
  ["a terminal that was raw", ["raw"], {
    respond: ({ type, waitFor }) =>
      type(REPLY).then(() => waitFor("}>")).then(() => type("k")),
  }, { more: [{ read: "k" }] }],
  ["Ctrl+C", [], { respond: ({ type }) => type("\x03") }, {
    result: {},
    code: 130,
  }],
  ["SIGTERM", [], { respond: ({ kill }) => kill("SIGTERM") }, {
    result: {},
    code: 143,
  }],
  ["SIGHUP", [], { respond: ({ kill }) => kill("SIGHUP") }, {
    result: {},
    code: 129,
  }],
  ["SIGTERM, with the program's own handler", ["handler"], {
    respond: ({ kill }) => kill("SIGTERM"),
  }, { code: 9 }],
  ["SIGTERM, with a handler that goes on", ["native"], {
    respond: ({ kill }) => kill("SIGTERM"),
  }, { result: UNTOLD, code: 0, handled: 1 }],
  ["process.exit", ["exit"], { respond: ({ kill }) => kill("SIGUSR2") }, {
    result: {},
    code: 7,
  }],
  ["an uncaught error", ["throw"], { respond: ({ kill }) => kill("SIGUSR2") }, {
    code: 1,
  }],
  ["an abort", ["abort"], { respond: ({ kill }) => kill("SIGUSR2") }, {
    result: UNTOLD,
    code: 0,
  }],
  ...Object.entries({
    "a background job": `set -m; "$@" & wait $!`,
    "a job under timeout": `timeout 30 "$@"`,
  })
    .flatMap(([name, script]) =>
      [[], ["ps"]].map((args) => [`${name} ${args}`, args, { script }, {
        result: { foreground: false, agent: null, canAsk: false },
        code: 0,
        queries: 0,
      }])
    ).filter(([name]) =>
      Deno.build.os === "linux" || !name.includes("timeout")
    ),
  ["a pager", [], { script: `"$@" | less -FX` }, {
    result: UNTOLD,
    queries: 0,
  }],
];

for (const [runtime, start] of Object.entries(RUNTIMES)) {
  for (const [name, args, farSide, expected] of SCENES) {
    it(`${runtime} probes: ${name}`, POSIX, async () => {
      const actual = await scene([...start, PROBING, ...args], farSide);
      for (const key in expected) {
        assertEquals(actual[key], expected[key], actual.screen);
      }
      // The shell is in the same process group.
      assertEquals(actual.screen.includes("interrupted"), name === "Ctrl+C");
    });
  }
}

it("node 18 probes too", POSIX, async () => {
  assertEquals(
    (await scene([NODE_18, PROBING], { respond: reply })).result,
    KITTY,
  );
});

it(
  "VS Code's emulator answers, and shows nothing of the query",
  POSIX,
  () =>
    forEach(Object.values(RUNTIMES), async (start) => {
      const emulator = new xterm.Terminal({
        allowProposedApi: true,
        cols: 200,
      });
      await inTerminal([...start, PROBING], {
        cwd: project,
        act({ watch, type }) {
          emulator.parser.registerOscHandler(
            11,
            () => !!type("\x1b]11;rgb:ffff/ffff/ffff\x07"),
          );
          emulator.onData(type);
          watch((text) => emulator.write(text));
        },
      });
      await new Promise((resolve) => emulator.write("", resolve));
      const line = emulator.buffer.active.getLine(1).translateToString(true);
      assertMatch(
        line,
        /^<\{"foreground":true,"agent":null,"attended":true,"theme":"light",.*\}>$/,
      );
    }),
);

it(
  "Deno raises no prompt under any grant, and needs them all to ask",
  POSIX,
  () =>
    forEach([
      [],
      ["--allow-env"],
      ["--allow-read"],
      ["--allow-read=/.dockerenv"],
      [
        "--allow-env",
        "--allow-read",
        "--allow-write",
        "--allow-run",
        "--allow-sys",
      ],
      ["--allow-all", "--deny-read=/proc"],
      ["--allow-all", "--deny-run=ps"],
      ["--allow-all", "--deny-env=CI"],
      ["--allow-all"],
    ], async (grants) => {
      const { screen } = await inTerminal([
        ...DENO_RUN,
        ...grants,
        "cli/mod.ts",
        "--probe",
        "--json",
      ], { act: answerQueries });
      const { probed } = JSON.parse(screen.slice(screen.indexOf("{")));
      assertEquals(probed.attended, `${grants}` === "--allow-all" || undefined);
      if (`${grants}` === "--allow-read" && Deno.build.os === "linux") {
        assert("container" in probed);
      }
    }),
);
