// @ts-nocheck: tests need no annotations
// examples/deploy.ts, for each kind of reader.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { AGENT_SAMPLES, NEEDS_NO_TERMINAL } from "./data/agents.ts";
import { person, sees } from "./support/person.ts";
import { atTerminal, POSIX } from "./support/pty.ts";
import { DENO_RUN, forEach, redirect, run, scratch } from "./support/run.ts";
import {
  CI_INFO_VENDORS,
  STD_ENV_VARIABLES,
  verdicts,
} from "./support/vendors.ts";

const DEPLOY = [...DENO_RUN, "--allow-env", "examples/deploy.ts"];
const RUN = [...DEPLOY, "run"];
const QUESTION =
  "Allow this deploy? Press 1 for once, 2 for always, d or Esc to deny: ";
const DA1 = "\x1b[c";
const BRAILLE = /[⠀-⣿]/;

const answer = (key) => person(sees(QUESTION), key);

it("a spinner turns while it works, and at no other time", POSIX, async () => {
  const { screen } = await atTerminal(RUN, {
    async act({ waitFor, type }) {
      await waitFor(QUESTION);
      await pause(1500); // There is no time limit either.
      await type("1");
    },
  });
  const [working, after] = screen.split(": done\n");
  assertMatch(working, /^\r⠋ Preparing the deploy\r⠙ /);
  assertStringIncludes(working, "\x1b[32m✔");
  assertEquals(
    after,
    `┌─────────────────────┐
│ Service: web        │
│ Target:  production │
│ Changes: 3 files    │
└─────────────────────┘
${DA1}${QUESTION}once
Approved: once.
`,
  );
});

it(
  "the spinner and the box have ASCII twins, and NO_COLOR leaves no code",
  POSIX,
  async () => {
    const { screen } = await atTerminal(RUN, {
      env: { TERM: "linux", NO_COLOR: "1" },
      act: answer("1"),
    });
    assertMatch(screen.replace(DA1, ""), /^[ -~\r\n]+$/);
    assertStringIncludes(screen, "\r- Preparing the deploy\r\\ ");
    assertMatch(screen, /\n\+-+\+\n\| Service: web +\|\n/);
  },
);

it(
  "where motion is unwelcome there is one static line, and still a question",
  POSIX,
  () =>
    forEach([{ ACCESSIBLE: "1" }, { REDUCED_MOTION: "1", FORCE_COLOR: "3" }, {
      TERM: "dumb",
    }], async (env) => {
      const { code, screen } = await atTerminal(RUN, { env, act: answer("2") });
      assertEquals(code, 0);
      assertMatch(screen, /^Preparing the deploy\.\.\.\n[^\r]+$/);
      assertEquals(screen.includes("...\nService: web\n"), "ACCESSIBLE" in env);
    }),
);

it(
  "one key decides, stdout is one object, and the terminal is restored",
  POSIX,
  () =>
    forEach([
      ["1", "once", 0],
      ["2", "always", 0],
      ["d", "deny", 1],
      ["\x1b", "deny", 1],
      ["\x04", "deny", 1],
      ["\x03", "deny", 130],
    ], async ([key, decision, exit]) => {
      const file = join(scratch(), "stdout");
      const { code, restored } = await atTerminal(
        redirect([...RUN, "--json"], `>"${file}"`),
        { act: answer(key) },
      );
      assertEquals([code, restored, Deno.readTextFileSync(file)], [
        exit,
        true,
        `{"decision":"${decision}"}\n`,
      ]);
    }),
);

it("Ctrl+C stops it during the work too", POSIX, async () => {
  const { code, screen, restored } = await atTerminal(RUN, {
    act: ({ waitFor, type }) => waitFor("Preparing").then(() => type("\x03")),
  });
  assertEquals([code, restored], [130, true]);
  assertNotMatch(screen, /Approved|Denied/);
});

it(
  "a signal restores the terminal, and the decision is still printed",
  POSIX,
  () =>
    forEach([["SIGHUP", 129], ["SIGINT", 130], ["SIGQUIT", 131], [
      "SIGTERM",
      143,
    ]], async ([name, exit]) => {
      const { code, screen, restored } = await atTerminal([...RUN, "--json"], {
        act: ({ waitFor, signal }) =>
          waitFor(QUESTION).then(() => signal(name)),
      });
      assertEquals([code, restored], [exit, true]);
      assertStringIncludes(screen, `${QUESTION}\n{"decision":"deny"}\n`);
    }),
);

it("the harness notices a terminal that is left raw", POSIX, async () => {
  assertEquals((await atTerminal(["stty", "raw"])).restored, false);
});

const AGENT_ENVS = Object.values(AGENT_SAMPLES).flat()
  .filter((env) => !NEEDS_NO_TERMINAL.includes(Object.keys(env)[0]));
const BUILD_ENVS = [
  { CI: "true" },
  ...CI_INFO_VENDORS.flatMap(({ envs }) => envs),
  { HUDSON_URL: "1", BUILD_ID: "1" },
  ...STD_ENV_VARIABLES,
]
  .filter((env) => verdicts(env).ours.ci);

for (const [who, envs] of [["agent", AGENT_ENVS], ["CI", BUILD_ENVS]]) {
  const distinct = new Map(envs.map((env) => [JSON.stringify(env), env]));
  it(
    `it denies under each of ${distinct.size} ${who} markers, in a terminal`,
    POSIX,
    () =>
      forEach(distinct.values(), async (env) => {
        const { code, screen } = await atTerminal(RUN, { env });
        assertEquals(code, 1);
        assertMatch(
          screen,
          new RegExp(
            `nobody to ask: ${Object.keys(env)[0]} shows .*; remove `,
          ),
        );
        assertNotMatch(screen, /Allow/);
        assertNotMatch(screen, BRAILLE);
      }),
  );
}

it(
  "it denies where only some streams are terminals, or nothing may be read",
  POSIX,
  () =>
    forEach([
      [redirect(RUN, "</dev/null"), AGENT_SAMPLES.zed[0], "ZED_TERM"],
      [redirect(RUN, "</dev/null"), {}, "stdin is not a terminal"],
      [redirect(RUN, "2>&1 | cat"), {}, "stderr is not a terminal"],
      [RUN.filter((arg) => arg !== "--allow-env"), {}, "CI cannot be read"],
    ], async ([command, env, reason]) => {
      assertStringIncludes(
        (await atTerminal(command, { env })).screen,
        `nobody to ask: ${reason}`,
      );
    }),
);

it("on pipes it denies, whatever is piped in, with the reason on stderr", () =>
  forEach([undefined, "1"], async (input) => {
    const { code, stdout, stderr } = await run([...RUN, "--json"], { input });
    assertEquals([code, stdout], [1, `{"decision":"deny"}\n`]);
    assertStringIncludes(stderr, "stdin is not a terminal; connect it");
  }));

it("FORCE_TTY=1 does not let piped text answer", () =>
  forEach([undefined, "1", "2\n", "git checkout v1.2\n"], async (input) => {
    assertEquals(
      await run([...RUN, "--json"], { input, env: { FORCE_TTY: "1" } }),
      {
        code: 1,
        stdout: `{"decision":"deny"}\n`,
        stderr: "Denied, with nobody to ask: stdin is not a terminal.\n",
      },
    );
  }));

it("a bare call without a terminal, or a wrong one, exits 2 and points to help", async () => {
  for (
    const [args, expected] of [[[], ""], [["rnu"], ""], [
      ["--json"],
      `{"decision":"deny"}\n`,
    ]]
  ) {
    const { code, stdout, stderr } = await run([...DEPLOY, ...args]);
    assertEquals([code, stdout], [2, expected]);
    assertStringIncludes(stderr, "deploy help");
  }
  const help = await run([...DEPLOY, "help"]);
  assertEquals([help.code, help.stdout.startsWith("Usage: ")], [0, true]);
});

it("a bare call in a person's terminal runs", POSIX, async () => {
  assertEquals((await atTerminal(DEPLOY, { act: answer("1") })).code, 0);
});
