// @ts-nocheck: tests need no annotations
// The probe in real tmux and GNU screen, and under a process with an agent's name.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { ROOT } from "../npm/manifest.mjs";
import {
  answerQueries,
  PROBING,
  project,
  reply,
  scene,
} from "./support/probing.ts";
import { inTerminal, LINUX, POSIX, printed } from "./support/pty.ts";
import {
  BUN,
  BY_PS,
  DEADLINE_MS,
  environment,
  NODE,
  output,
  run,
  RUNTIMES,
  scratch,
  WITHOUT_PROC,
  WITHOUT_PROGRAMS,
} from "./support/run.ts";

const LEAKED = { CLAUDECODE: "1", AI_AGENT: "claude-code_2-1-358_agent" };

/** A command that probes, saves the result, and a way to wait for that. */
function recorder(start) {
  const file = join(scratch(), "result.json");
  const command = [...start, "tests/fixtures/recording.mjs", file];
  async function result() {
    for (let ms = 0; !existsSync(file) && ms < DEADLINE_MS; ms += 20) {
      await pause(20);
    }
    return JSON.parse(Deno.readTextFileSync(file));
  }
  return { command, result };
}

/** A script of that name, which runs its arguments on its own streams. */
function launcher(name) {
  const path = join(scratch(), name);
  Deno.writeTextFileSync(
    path,
    `const [program, ...args] = process.argv.slice(2).filter((arg) => arg !== "watch");
     require("node:child_process").spawnSync(program, args, { stdio: "inherit" });`,
  );
  return path;
}

/** Each server has a socket of its own, and ends with its one pane. */
const tmux = (
  socket = join(scratch(), "tmux"),
) => ["tmux", "-S", socket, "-f", "/dev/null"];

for (const [runtime, start] of Object.entries({ ...RUNTIMES, ...BY_PS })) {
  it(
    `${runtime}: in tmux, a client decides, and whether a marker has leaked`,
    POSIX,
    async () => {
      for (
        const [flags, env, expected] of [
          [[], {}, { attended: true, kind: "person" }],
          [[], LEAKED, { attended: true, kind: "person" }],
          [[], { ...LEAKED, CURSOR_AGENT: "1" }, {
            attended: true,
            kind: "agent",
            variable: "CURSOR_AGENT",
          }],
          [["-d"], {}, { attended: false, kind: "script" }],
          [["-d"], LEAKED, {
            attended: false,
            kind: "agent",
            variable: "AI_AGENT",
          }],
        ]
      ) {
        const { command, result } = recorder(start);
        await inTerminal([...tmux(), "new-session", ...flags, ...command], {
          cwd: project,
          env,
        });
        assertEquals(await result(), { ...expected, emulator: "tmux" });
      }
    },
  );

  it(
    `${runtime}: in GNU screen, its socket tells whether a client is attached`,
    POSIX,
    async () => {
      for (
        const [flags, expected] of [
          [["-Dm"], { attended: false, kind: "agent", variable: "AI_AGENT" }],
          [["-q"], { attended: true, kind: "person" }],
        ]
      ) {
        const { command, result } = recorder(start);
        await inTerminal(["screen", "-c", "/dev/null", ...flags, ...command], {
          cwd: project,
          // A socket's path holds 104 bytes on macOS, whose temporary folder takes 81.
          env: { ...LEAKED, SCREENDIR: scratch("/tmp") },
        });
        assertEquals(await result(), { ...expected, emulator: "screen" });
      }
    },
  );

  it(
    `${runtime}: under a runner that keeps the keys, no reply reaches the shell`,
    LINUX,
    async () => {
      const tsx = launcher("tsx");
      for (
        const [script, runner] of [
          [`script -qec "$*" /dev/null </dev/null`, "script"],
          [`script -qec "$*" /dev/null`],
          [`node ${tsx} watch "$@"`, "tsx"],
          [`node ${tsx} "$@"`],
        ]
      ) {
        const { values: [probed], queries } = await scene([...start, PROBING], {
          script,
          respond: reply,
        });
        assertEquals([probed.runner, probed.canAsk, queries], [
          runner,
          !runner,
          runner ? 0 : 2,
        ], script);
      }
    },
  );
}

it(
  "a stale TMUX is ignored, whether its server lives or not",
  POSIX,
  async () => {
    const socket = join(scratch(), "tmux");
    const pid = await output([
      ...tmux(socket),
      "new-session",
      "-d",
      "-P",
      "-F",
      "#{pid}",
      "sleep 60",
    ]);
    try {
      for (const path of [socket, `${socket}-gone`]) {
        const { command, result } = recorder([NODE]);
        await inTerminal(command, {
          cwd: project,
          env: {
            TMUX: `${path},7,0`,
            TERM_PROGRAM: "tmux",
            VTE_VERSION: "7006",
          },
          answer: "\x1b[?65c",
        });
        assertEquals(await result(), {
          attended: true,
          kind: "person",
          emulator: "vte",
        });
      }
    } finally {
      Deno.kill(+pid, "SIGTERM");
    }
  },
);

it(
  "an agent among the ancestors is found by /proc and by ps, with its terminal",
  POSIX,
  async () => {
    const agent = launcher("cn");
    for (const start of [[NODE], BY_PS["node by ps"]]) {
      const probing = [...start, PROBING];
      // A pseudo-terminal of its own, whose host stays our child.
      const job = JSON.stringify({
        command: probing,
        cwd: project,
        env: environment({ TERM: "xterm" }),
        parent: -1,
      });
      const onAnother = [BUN, join(ROOT, "tests/support/pty_host.mjs"), job];

      for (
        const [command, sameTerminal] of [[probing, true], [onAnother, false]]
      ) {
        const { screen } = await inTerminal([NODE, agent, ...command], {
          cwd: project,
          act: answerQueries,
        });
        const [{ agent: found, attended, canAsk }] = printed(screen);
        assertEquals([found, attended, canAsk], [
          { name: "continue", sameTerminal },
          undefined,
          sameTerminal,
        ]);
      }
    }
  },
);

it(
  "with no terminal, or no ps and tmux, the probe resolves and tells less",
  POSIX,
  async () => {
    const node = (await output([NODE, "-p", "process.execPath"])).trim();
    const env = { PATH: "/nowhere", TMUX: "/nowhere,1,0" };
    const bare = await inTerminal([
      node,
      WITHOUT_PROC,
      WITHOUT_PROGRAMS,
      PROBING,
    ], { cwd: project, env });
    const [{ container: _, ...told }] = printed(bare.screen);
    assertEquals(told, { canAsk: true, name: "tmux" });

    const [{ attended, canAsk }] = printed(
      (await run([NODE, PROBING], { cwd: project })).stdout,
    );
    assertEquals([attended, canAsk], [undefined, false]);
  },
);

it(
  "stty, ps and tmux come neither from the working folder, nor ahead of the system's own",
  POSIX,
  async () => {
    const bin = scratch();
    for (const name of ["stty", "ps", "tmux"]) {
      Deno.writeTextFileSync(
        join(bin, name),
        `#!/bin/sh\necho ${name} >>${bin}/ran`,
        { mode: 0o755 },
      );
    }
    const ranWith = async (entry) => {
      Deno.writeTextFileSync(join(bin, "ran"), "");
      const { values: [{ theme }] } = await scene([
        ...BY_PS["node by ps"],
        PROBING,
      ], {
        script: `PATH=${entry}:$PATH TMUX=/nowhere,1,0 "$@"`,
        respond: reply,
      });
      return [theme, Deno.readTextFileSync(join(bin, "ran"))];
    };
    assertEquals(await ranWith(relative(project, bin)), ["dark", ""]);
    assertEquals(await ranWith(bin), ["dark", "tmux\n"]);
  },
);

it(
  "a full probe leaves a command that was typed ahead to the shell",
  LINUX,
  async () => {
    for (const start of Object.values(RUNTIMES)) {
      const { screen, queries } = await scene([...start, PROBING], {
        script:
          `until read -t 0; do sleep 0.1; done; "$@"; read -r line; echo "ran $line."`,
        respond: reply,
        act: ({ type }) => type("git status\r"),
      });
      assertEquals([
        queries,
        screen.includes("ran git status."),
        printed(screen)[0].canAsk,
      ], [0, true, true]);
    }
  },
);

it(
  "a line that waits in a terminal with no window is piped text, and shows no person",
  LINUX,
  async () => {
    for (const start of Object.values(RUNTIMES)) {
      const { values, queries } = await scene([...start, PROBING, "brief"], {
        script:
          `until read -t 0; do sleep 0.1; done; stty cols 0; "$@"; stty cols 80`,
        act: ({ type }) => type("data\r"),
      });
      assertEquals([queries, values[0].canAsk], [1, false]);
    }
  },
);

it(
  "to look for that command runs none of the user's start-up files",
  POSIX,
  async () => {
    const home = scratch();
    Deno.writeTextFileSync(join(home, ".bashrc"), `: >${home}/ran`);
    const script = `HOME=${home} BASH_ENV=${home}/.bashrc SHLVL=0 "$@"`;
    const { queries } = await scene([NODE, PROBING], {
      script,
      respond: reply,
    });
    assertEquals([queries, existsSync(join(home, "ran"))], [2, false]);
  },
);

it(
  "another bash on PATH is preferred to the system's, which is too old on a Mac",
  POSIX,
  async () => {
    const bin = scratch();
    // It finds a line where there is none.
    Deno.writeTextFileSync(join(bin, "bash"), "#!/bin/sh\n", { mode: 0o755 });
    const script = `PATH=/bin:/usr/bin:${bin}:$PATH "$@"`;
    const { queries } = await scene([NODE, PROBING], {
      script,
      respond: reply,
    });
    assertEquals(queries, 0);
  },
);
