// @ts-nocheck: tests need no annotations
// The real command: the package's bin in Node and Bun, and the source in Deno.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";
import { installPackage } from "./support/package.ts";
import { inTerminal, POSIX } from "./support/pty.ts";
import {
  BUN,
  DENO_RUN,
  NODE,
  output,
  redirect,
  run,
  spawn,
} from "./support/run.ts";

const { project, installed } = await installPackage();
const script = join(installed, "esm/cli/mod.js");
const inDeno = (...flags) => [...DENO_RUN, ...flags, "cli/mod.ts"];

const COMMANDS = {
  node: [NODE, script],
  bun: [BUN, script],
  deno: inDeno("--allow-env"),
};

it("the bin starts by itself", POSIX, async () => {
  assertMatch(
    await output([join(project, "node_modules/.bin/roundel-terminal")]),
    /runtime +node/,
  );
});

for (const [runtime, command] of Object.entries(COMMANDS)) {
  it(
    `${runtime}: reports on a terminal, in colour or in plain ASCII`,
    POSIX,
    async () => {
      const rich = await inTerminal(command);
      assertEquals(rich.code, 0);
      assertStringIncludes(rich.screen, "\x1b[32m✔ \x1b[0mcanAsk");

      const plain = await inTerminal(command, {
        env: { NO_COLOR: "1", TERM: "linux", AI_AGENT: "\x1b]0;x\x07" },
      });
      assertMatch(plain.screen, /^([ -~]{0,80}\n)+$/);
      assertMatch(
        plain.screen,
        new RegExp(`runtime +${runtime} \\d[^]*canAsk +no`),
      );
    },
  );

  it(`${runtime}: prints JSON, answers by exit code, and never waits for stdin`, async () => {
    const json = JSON.parse(
      await output([...command, "--json"], { env: { CI: "1" } }),
    );
    assertEquals([json.runtime.name, json.canAsk.value, json.isTTY.stdin], [
      runtime,
      false,
      false,
    ]);

    assertEquals(await run([...command, "is", "ci"], { env: { CI: "1" } }), {
      code: 0,
      stdout: "",
      stderr: "",
    });
    assertEquals(await run([...command, "is", "ci"]), {
      code: 1,
      stdout: "",
      stderr: "",
    });
  });

  it(
    `${runtime}: a wrong call exits 2, in plain text even on a terminal`,
    POSIX,
    async () => {
      const { code, screen } = await inTerminal(
        redirect([...command, "is", "cat"], ">/dev/null"),
      );
      assertEquals(code, 2);
      assertMatch(
        screen,
        /^roundel-terminal: Unknown question "cat"\n[ -~\n]+--help for usage\.\n$/,
      );
    },
  );

  it(
    `${runtime}: a closed pipe ends it quietly, with its own exit code`,
    POSIX,
    async () => {
      for (
        const [args, expected] of [[["variables"], 0], [
          ["is", "ci", "--json"],
          1,
        ]]
      ) {
        // The shell holds the command back until the reader has gone.
        const child = spawn([
          "sh",
          "-c",
          `read -r _; exec "$@"`,
          "sh",
          ...command,
          ...args,
        ]);
        await child.stdout.cancel();
        await child.stdin.close();
        assertEquals([
          await new Response(child.stderr).text(),
          (await child.status).code,
        ], ["", expected]);
      }
    },
  );

  it(`${runtime}: a full disk is neither yes nor no`, {
    ignore: Deno.build.os !== "linux",
  }, async () => {
    const { code, stderr } = await run(
      redirect([...command, "is", "ci", "--json"], ">/dev/full"),
    );
    assertEquals(code, 2);
    assertMatch(stderr, /^roundel-terminal: Cannot write to stdout: .*\n$/);
  });
}

it(
  "deno: reports with no permissions, and raises no prompt",
  POSIX,
  async () => {
    const { code, screen } = await inTerminal(inDeno(), {
      env: { NO_COLOR: "1" },
    });
    assertEquals(code, 0);
    assertMatch(screen, /^([ -~✔✘]{0,80}\n)+$/);
    assertMatch(screen, /canAsk +no +CI cannot be read; grant --allow-env,/);
  },
);

it(
  "deno: granting exactly the listed variables gives the report of --allow-env",
  POSIX,
  async () => {
    const flag = (await output([...inDeno(), "variables", "--deno"])).trim();
    for (
      const env of [{}, {
        AGENT_DISPLAY_OUT: "a",
        AGENT_CONTEXT_OUT: "b",
        JENKINS_URL: "c",
        BUILD_NUMBER: "7",
        LANG: "C.GBK",
      }]
    ) {
      assertEquals(
        await inTerminal(inDeno(flag), { env }),
        await inTerminal(inDeno("--allow-env"), { env }),
      );
    }
  },
);
