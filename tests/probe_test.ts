// @ts-nocheck: tests need no annotations
// The probe on each runtime, in a real pseudo-terminal with a scripted far side.
import { assert, assertEquals, assertMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { setTimeout as pause } from "node:timers/promises";
import xterm from "@xterm/headless";
import { modes, WITHOUT_PENDIN } from "./support/modes.mjs";
import {
  answerQueries,
  PROBING,
  project,
  reply,
  scene,
} from "./support/probing.ts";
import { inTerminal, POSIX } from "./support/pty.ts";
import {
  BY_PS,
  DENO_RUN,
  forEach,
  NODE,
  NODE_18,
  output,
  RUNTIMES,
} from "./support/run.ts";

const KITTY = {
  foreground: true,
  agent: null,
  attended: true,
  theme: "dark",
  emulator: { name: "kitty", version: "0.26.5" },
  abilities: ["truecolor"],
  canAsk: true,
  name: "kitty",
};
const UNTOLD = { foreground: true, agent: null, canAsk: true };

const SILENT = { ...UNTOLD, attended: false, canAsk: false };

async function probeIn(command, farSide) {
  const { values: [{ container: _, ...result } = {}, ...more], ...rest } =
    await scene(command, farSide);
  return {
    ...rest,
    result,
    more,
    handled: rest.screen.split("handled").length - 1,
  };
}

/** A terminal that answers the first round, and does this at the second. */
const then = (respond) => ({
  respond: (far) => far.round === 1 ? reply(far) : respond(far),
});
/** One that lets something happen during the second round, and answers later. */
const slowAfter = (happen) =>
  then((far) => (happen(far), pause(300).then(() => reply(far))));
const typing = (after, keys) => ({
  respond: reply,
  act: ({ waitFor, type }) => waitFor(after).then(() => type(keys)),
});
const killing = (signal) => ({
  respond: reply,
  act: ({ waitFor, kill }) => waitFor("Waiting.").then(() => kill(signal)),
});

/** The name, the fixture's arguments, the far side, and what must come of it. */
const SCENES = [
  ["an answer", [], { respond: reply }, { result: KITTY, code: 0, queries: 2 }],
  ["a quiet probe", ["quiet"], {}, { result: UNTOLD, queries: 0 }],
  ["a timeout of 0", ["hasty"], {}, {
    result: UNTOLD,
    queries: 0,
  }],
  ["a fake host", ["fake"], {}, { result: { canAsk: true }, queries: 0 }],
  ["silence, after which the name is not asked", ["brief"], {}, {
    result: SILENT,
    queries: 1,
  }],
  ["replies after 500 ms", [], {
    respond: (far) => pause(500).then(() => reply(far)),
  }, { result: KITTY }],
  [
    "a second round that comes after the timeout",
    ["brief"],
    then((far) => pause(2500).then(() => reply(far))),
    { result: KITTY },
  ],
  ["after a probe whose reply came late", ["after-late"], {
    // Each reply but the last comes only with the next query.
    respond: ({ type, reply, round }) =>
      round === 2 ? type("\x1b[?62;c") : round === 3 &&
        type("\x1b[?62;c").then(() => pause(200)).then(() => type(reply)),
  }, { result: KITTY, queries: 3 }],
  ["one byte at a time", [], {
    async respond({ type, reply }) {
      for (const byte of reply) await type(byte).then(() => pause(3));
    },
  }, { result: KITTY }],
  [
    "keys typed meanwhile",
    [],
    then(({ type, reply }) =>
      type(`é\x1b[A${reply.replace("\x1bP", "y\r\x1bP")}`)
    ),
    {
      result: { ...KITTY, typed: "é\x1b[Ay\r" },
    },
  ],
  [
    "garbage",
    [],
    then(({ type, reply }) => type(`\x1b]11;?\x1b[?9\x1bP>|\x07\0${reply}`)),
    {
      result: { ...KITTY, typed: "\0" },
    },
  ],
  ["a flood, and then the reply", [], {
    respond: ({ type, reply }) =>
      type(`\x1b]11;${"x".repeat(100_000)}${reply}`),
  }, { result: KITTY }],
  ["a flood, and no reply", ["brief"], {
    respond: ({ type }) => type(`\x1b]11;${"x".repeat(100_000)}`),
  }, { result: SILENT }],
  ["an old ConPTY, which would pass the name on late", [], {
    respond: ({ type }) => type("\x1b[?1;0c"),
  }, { result: UNTOLD, queries: 1 }],
  ["JetBrains, which would change its cursor", [], {
    respond: ({ type, reply }) => type(reply.replace("62;c", "6c")),
  }, { result: { ...UNTOLD, attended: true, theme: "dark" } }],
  ["calls that overlap, from both formats", ["twice"], { respond: reply }, {
    result: KITTY,
    queries: 2,
  }],
  ["calls in a row", ["again"], { respond: reply }, {
    more: [{ leaked: 0 }],
    queries: 8,
  }],
  ["stdin afterwards", ["read"], typing("}>", "own\r"), {
    more: [{ read: "own\n" }],
  }],
  ["readSync afterwards", ["sync"], typing("}>", "own\r"), {
    more: [{ read: "own\n" }],
  }],
  ["a terminal that was raw", ["raw"], typing("}>", "k"), {
    result: UNTOLD,
    queries: 0,
    more: [{ read: "k" }],
  }],
  ["beside a clack spinner", ["spinner"], {}, { result: UNTOLD, queries: 0 }],
  ["beside an open readline", ["readline"], {}, { result: UNTOLD, queries: 0 }],
  ["with a child of its own", ["child"], { respond: reply }, { result: KITTY }],
  ["under turbo", [], { env: { TURBO_HASH: "1" } }, {
    result: {
      ...UNTOLD,
      runner: "turbo",
      canAsk: false,
      variable: "TURBO_HASH",
    },
    queries: 0,
  }],
  ["Ctrl+C", [], { respond: ({ type }) => type("\x03") }, {
    result: {},
    code: 130,
    interrupted: true,
  }],
  ["Ctrl+C in the second round", [], slowAfter(({ type }) => type("\x03")), {
    result: {},
    code: 130,
    interrupted: true,
  }],
  ["SIGTERM", [], { respond: ({ kill }) => kill("SIGTERM") }, {
    result: {},
    code: 143,
  }],
  ["SIGTERM, with the program's own handler", ["handler"], {
    respond: ({ kill }) => kill("SIGTERM"),
  }, { code: 9 }],
  ["SIGTERM, with a handler that goes on", ["native"], {
    respond: ({ kill }) => kill("SIGTERM"),
  }, {
    result: UNTOLD,
    code: 0,
    handled: 1,
  }],
  ["process.exit", ["exit"], { respond: ({ kill }) => kill("SIGUSR2") }, {
    result: {},
    code: 7,
  }],
  [
    "the runtime's own exit, in the second round",
    ["native-exit"],
    slowAfter(({ kill }) => kill("SIGUSR2")),
    { result: {}, code: 7 },
  ],
  ["an uncaught error", ["throw", "brief"], {
    respond: ({ kill }) => kill("SIGUSR2"),
  }, {
    code: 1,
  }],
  ["an abort", ["abort"], { respond: ({ kill }) => kill("SIGUSR2") }, {
    result: UNTOLD,
    code: 0,
  }],
  [
    "an abort in the second round",
    ["abort"],
    slowAfter(({ kill }) => kill("SIGUSR2")),
    {
      result: {
        ...UNTOLD,
        theme: "dark",
        emulator: KITTY.emulator,
        abilities: KITTY.abilities,
        name: "kitty",
      },
    },
  ],
  ...Object.entries({
    "a background job": `set -m; "$@" & wait $!`,
    "a job under timeout": `timeout 30 "$@"`,
  })
    .filter(([name]) => Deno.build.os === "linux" || !name.includes("timeout"))
    .map(([name, script]) => [name, [], { script }, {
      result: { foreground: false, agent: null, canAsk: false },
      code: 0,
      queries: 0,
    }]),
  ["a pager", [], { script: `"$@" | less -FX` }, {
    result: UNTOLD,
    queries: 0,
  }],
  ["two programs at once", ["linger"], {
    script: `"$@" <&0 & "$@"; wait`,
    respond: reply,
  }, { result: UNTOLD, queries: 0 }],
];

const STARTS = Object.entries({ ...RUNTIMES, ...BY_PS });

for (const [name, args, farSide, expected] of SCENES) {
  it(
    `every runtime probes: ${name}`,
    POSIX,
    () =>
      forEach(STARTS, async ([runtime, start]) => {
        const actual = await probeIn([...start, PROBING, ...args], farSide);
        for (
          const [key, value] of Object.entries({
            interrupted: false,
            ...expected,
          })
        ) {
          assertEquals(actual[key], value, `${runtime}: ${actual.screen}`);
        }
      }, 3),
  );
}

for (const [runtime, start] of STARTS) {
  it(`${runtime}: after a probe, nohup still holds`, POSIX, async () => {
    const script = `trap '' HUP; "$@"`;
    const run = (args) =>
      scene([...start, PROBING, "linger", ...args], {
        script,
        ...killing("SIGHUP"),
      });
    // Node undoes it by itself, as it starts.
    assertEquals((await run([])).code, (await run(["fake"])).code);
  });

  // Deno never does.
  if (runtime.startsWith("deno")) continue;
  it(
    `${runtime}: after a probe, SIGTERM at a prompt still restores the terminal`,
    POSIX,
    async () => {
      assertEquals(
        (await scene([...start, PROBING, "prompt"], killing("SIGTERM"))).code,
        143,
      );
    },
  );
}

it("silence in the second round ends after 10 seconds", POSIX, async () => {
  const { result } = await probeIn([NODE, PROBING], then(() => {}));
  assertEquals(result, { ...UNTOLD, attended: true });
});

it("node 18 probes too, and leaves stdin blocking", POSIX, async () => {
  const { result, more } = await probeIn(
    [NODE_18, PROBING, "sync"],
    typing("}>", "own\r"),
  );
  assertEquals([result, more], [KITTY, [{ read: "own\n" }]]);
});

it(
  "the flag that macOS sets on leaving raw mode is no change of mode",
  POSIX,
  async () => {
    const flags = (localFlags) =>
      modes({ inputFlags: 0x2b02, outputFlags: 3, localFlags });
    assertEquals([
      flags(0x200005cb) === flags(0x5cb),
      flags(0x4cb) === flags(0x5cb),
    ], [true, false]);

    const [before, after, raw] = await Promise.all(
      [
        "icanon -flusho -pendin",
        "icanon -flusho pendin",
        "-icanon -flusho -pendin",
      ]
        .map((words) =>
          output(["sh", "-c", WITHOUT_PENDIN], { input: `lflags: ${words}\n` })
        ),
    );
    assertEquals([before === after, before === raw], [true, false]);
  },
);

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
        /^<\{"foreground":true,"agent":null,.*"attended":true,"theme":"light",.*\}>$/,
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
