// @ts-nocheck: tests need no annotations
// The packed package in real Node, Bun and workerd, and the source in real Deno.
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import process from "node:process";
import { copyInto, installPackage } from "./support/package.ts";
import { inTerminal, POSIX, withColumns } from "./support/pty.ts";
import {
  BUN,
  DENO_RUN,
  NODE,
  NODE_18,
  output,
  redirect,
  WINDOWS,
} from "./support/run.ts";
import { fetchFromWorker } from "./support/workerd.ts";

const { project } = await installPackage();
copyInto(project, ["tests/fixtures"]);

const RUNTIMES = {
  node: {
    start: [NODE],
    cwd: project,
    files: ["answers.mjs", "answers.cjs"],
  },
  ...!WINDOWS && {
    "node 18": {
      start: [NODE_18],
      cwd: project,
      files: ["answers.mjs", "answers.cjs"],
    },
  },
  bun: {
    start: [BUN],
    cwd: project,
    files: ["answers.mjs", "answers.cjs"],
  },
  deno: {
    start: [...DENO_RUN, "--allow-env", "--allow-read"],
    files: ["answers.mjs", "thread.mjs"],
  },
};
const streams = (is) => ({ stdin: is, stdout: is, stderr: is });

for (const [runtime, { start, cwd, files }] of Object.entries(RUNTIMES)) {
  for (const file of files) {
    const command = [...start, `tests/fixtures/${file}`];

    it(`${runtime} ${file} in a terminal`, POSIX, async () => {
      for (
        const [env, ...expected] of [
          [{}, true, true, "person"],
          [{ CLAUDECODE: "1", TERM: "linux" }, false, false, "agent"],
          [{ CI: "true" }, false, true, "ci"],
        ]
      ) {
        const { screen } = await inTerminal(command, { env, cwd });
        assertEquals(JSON.parse(screen), [
          ...expected,
          streams(true),
          process.platform,
        ]);
      }
    });

    it(`${runtime} ${file} on pipes`, async () => {
      for (
        const [env, kind] of [[{}, "script"], [{ CLAUDECODE: "1" }, "agent"], [{
          CI: "true",
        }, "ci"]]
      ) {
        const stdout = await output(command, {
          env: { ...env, TERM: "alacritty" },
          cwd,
        });
        assertEquals(JSON.parse(stdout), [
          false,
          true,
          kind,
          streams(false),
          process.platform,
        ]);
      }
    });
  }

  it(`${runtime} tells its streams apart`, POSIX, async () => {
    for (
      const [stream, redirection] of [["stdin", "</dev/null"], [
        "stderr",
        "2>/dev/null",
      ]]
    ) {
      const { screen } = await inTerminal(
        redirect([...start, "tests/fixtures/answers.mjs"], redirection),
        { cwd },
      );
      assertEquals(JSON.parse(screen).slice(2, 4), ["script", {
        ...streams(true),
        [stream]: false,
      }]);
    }
  });

  it(
    `${runtime}: the size follows a resize, and 0 columns stop motion`,
    POSIX,
    async () => {
      const command = [
        ...runtime === "deno" ? DENO_RUN : start,
        "tests/fixtures/resize.mjs",
      ];
      const { screen } = await inTerminal(command, {
        cwd,
        act: ({ waitFor, resize }) =>
          waitFor("true]").then(() => resize(50, 20)),
      });
      assertEquals(
        screen,
        `[{"columns":80,"rows":40},true]\n{"columns":50,"rows":20}\n`,
      );
      assertMatch(
        (await inTerminal(withColumns(0, command), { cwd })).screen,
        /^\[\{("rows":40)?\},false\]/,
      );
    },
  );

  it(`${runtime}: a log of /auto shows the answers`, async () => {
    const log = await output([...start, "tests/fixtures/log.mjs"], {
      cwd,
      env: { TOKEN: "hunter2", NO_COLOR: "1" },
    });
    assertMatch(log, /canAsk: false[^]*outputMode: .plain/);
    assertNotMatch(log, /hunter2|Getter/);
  });

  if (runtime !== "deno") {
    it(
      `${runtime}: a worker thread may draw, and may not ask`,
      POSIX,
      async () => {
        const { screen } = await inTerminal([
          ...start,
          "tests/fixtures/thread.mjs",
        ], { cwd });
        assertEquals(JSON.parse(screen).slice(0, 4), [false, true, "script", {
          ...streams(true),
          stdin: false,
        }]);
      },
    );

    it(`${runtime}: asking leaves the pipes blocking`, POSIX, async () => {
      // Both the writer and the reader are late.
      const script = `(sleep 1; echo hi) | "$@" | (sleep 2; wc -l)`;
      const lines = await output([
        "sh",
        "-c",
        script,
        "sh",
        ...start,
        "tests/fixtures/blocking.cjs",
      ], { cwd });
      assertEquals(lines.trim(), "100000");
    });
  }

  it(`detectRuntime knows ${runtime}`, async () => {
    const [name] = runtime.split(" ");
    const [found, versions] = JSON.parse(
      await output([...start, "tests/fixtures/runtime.mjs"], { cwd }),
    );
    assertEquals(found, {
      name,
      version: versions[name],
      nodeVersion: versions.node,
      nub: false,
      window: false,
    });
  });
}

const WORKER = `
  import { interactive, unicode } from "@roundel/terminal";
  import { currentHost, fromEnv } from "@roundel/terminal/adapters";
  import { terminal } from "@roundel/terminal/auto";
  import { detectRuntime } from "@roundel/terminal/runtime";

  const describe = (host) => ({ ...host, answers: [interactive(host), unicode(host)] });
  export default {
    fetch: (_, bindings) => Response.json({
      bound: describe(fromEnv(bindings)),
      current: describe(currentHost()),
      runtime: detectRuntime(globalThis),
      process: typeof process,
      auto: terminal(),
    }),
  };`;

for (const nodeCompat of [false, true]) {
  it(`workerd with Node compatibility ${nodeCompat ? "on" : "off"}`, async () => {
    const bindings = {
      TERM: "linux",
      FORCE_TTY: 1,
      CI: true,
      SETTINGS: { a: 1 },
    };
    const { bound, current, runtime, process, auto } = JSON.parse(
      await fetchFromWorker(WORKER, project, { nodeCompat, bindings }),
    );

    assertEquals(process, nodeCompat ? "object" : "undefined");
    assertEquals([auto.isCI, auto.stdout.outputMode], [nodeCompat, "plain"]);
    assertEquals(bound, {
      env: { TERM: "linux", FORCE_TTY: "1", CI: "true" },
      isTTY: streams(false),
      answers: [true, false],
    });
    // With Node compatibility, workerd copies the bindings into process.env.
    assertEquals([current.isTTY, current.answers], [
      streams(false),
      nodeCompat ? [true, false] : [false, true],
    ]);
    assertEquals([runtime.name, "nodeVersion" in runtime], [
      "workerd",
      nodeCompat,
    ]);
  });
}

it("terminal() reads the program's own arguments, and terminal([]) none", async () => {
  const file = `${project}/own_flags.mjs`;
  Deno.writeTextFileSync(
    file,
    `import { terminal } from "@roundel/terminal/auto";
    console.log(JSON.stringify([terminal(), terminal([])].map((term) => [term.canAsk, term.stdout.colorLevel])));`,
  );
  for (
    const start of [[NODE], [BUN], [
      ...DENO_RUN,
      "--allow-env",
      "--node-modules-dir=manual",
    ]]
  ) {
    const answers = await output([...start, file, "--no-input", "--no-color"], {
      cwd: project,
      env: { FORCE_TTY: "1", FORCE_COLOR: "1" },
    });
    assertEquals(JSON.parse(answers), [[false, 0], [true, 1]]);
  }
});
