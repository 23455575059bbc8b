// @ts-nocheck: tests need no annotations
// examples/ship.mjs, with the packed package and the real libraries, in a terminal.
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { copyInto, installPackage, lend } from "./support/package.ts";
import { person } from "./support/person.ts";
import { atTerminal, inTerminal, POSIX, withColumns } from "./support/pty.ts";
import { NODE, redirect, run, scratch } from "./support/run.ts";

const { project } = await installPackage();
lend(project, [
  "ansi-escapes",
  "chalk",
  "cli-table3",
  "commander",
  "open",
  "ora",
]);
copyInto(project, ["examples"]);

const SHIP = [NODE, "examples/ship.mjs"];
const LINES =
  "web: New checkout page, with a shorter address form\napi: Retry payments that time out\n";
const ESC = "\x1b";
const QUESTION = `${ESC}[cDeploy? Press y for yes, n for no: `;
const COLOR = new RegExp(`${ESC}\\[[\\d;]*m`);

const ship = (command, env, keys) =>
  (keys ? atTerminal : inTerminal)(command, {
    cwd: project,
    env: { TERM: "xterm-kitty", ...env },
    act: keys && person("Deploy?", keys),
  });

it(
  "a person gets a spinner, a table, a question, colour and a link",
  POSIX,
  async () => {
    const { code, screen, restored } = await ship(SHIP, {}, "y");
    assertEquals([code, restored], [0, true]);
    assertMatch(screen, /⠋[^]*┌─+┬─+┐[^]*for no: yes/);
    assertStringIncludes(
      screen,
      `${ESC}[32mDeployed${ESC}[39m to ${ESC}]8;;https://app.example.com`,
    );
  },
);

it(
  "an agent, CI and --no-input are refused with the reason, and --yes works",
  POSIX,
  async () => {
    for (
      const [env, flags, cause] of [
        [{ GEMINI_CLI: "1" }, [], "GEMINI_CLI shows a coding agent"],
        [{ GITHUB_ACTIONS: "true" }, [], "GITHUB_ACTIONS shows a CI build"],
        [{}, ["--no-input"], "--no-input is on"],
      ]
    ) {
      const { code, screen } = await ship([...SHIP, ...flags], env);
      assertEquals([code, screen.includes("⠋")], [1, flags.length > 0]);
      assertMatch(
        screen,
        new RegExp(`Cannot ask "Deploy\\?": ${cause}.* Pass --yes to deploy.`),
      );
      assertEquals((await ship([...SHIP, ...flags, "--yes"], env)).code, 0);
    }
  },
);

it(
  "a pipe gets plain lines, and what is piped in never answers",
  POSIX,
  async () => {
    const piped = await ship(redirect([...SHIP, "--yes"], "2>/dev/null | cat"));
    assertEquals(piped.screen, `${LINES}Deployed to https://app.example.com\n`);
    for (const env of [{}, { FORCE_TTY: "1" }]) {
      const { code, stdout } = await run(SHIP, {
        cwd: project,
        env,
        input: "y\n",
      });
      assertEquals([code, stdout], [1, `${LINES}Not deployed.\n`]);
    }
  },
);

it(
  "a screen reader and 0 columns get lines, and a plain question",
  POSIX,
  async () => {
    for (
      const [command, env] of [[SHIP, { ACCESSIBLE: "1" }], [
        withColumns(0, SHIP),
        {},
      ]]
    ) {
      assertEquals(
        (await ship([...command, "--no-color"], env, "y")).screen,
        `- Planning\n${LINES}${QUESTION}yes\nDeployed to https://app.example.com\n`,
      );
    }
  },
);

it("the table fits 40 columns", POSIX, async () => {
  const { screen } = await ship(withColumns(40, [...SHIP, "--yes"]));
  const rows = stripVTControlCharacters(screen).match(/[┌│├└].*/g);
  assertEquals(new Set(rows.map((row) => row.length)), new Set([40]));
});

it("--no-color, --color and --json are obeyed", POSIX, async () => {
  for (const flags of [["--no-color"], ["--color", "never"]]) {
    const { code, screen } = await ship([...SHIP, ...flags], {}, "y");
    assertEquals(code, 0);
    assertNotMatch(screen, COLOR);
  }
  const forced = await run([...SHIP, "--yes", "--color=always"], {
    cwd: project,
    env: { NO_COLOR: "1" },
  });
  assertMatch(forced.stdout, COLOR);
  assertEquals(
    (await ship([...SHIP, "--json"], {}, "n")).screen,
    `- Planning\n${QUESTION}no\n{"deployed":false}\n`,
  );
});

// Elsewhere `open` ignores BROWSER, and would start a real one.
it("login opens a browser for a person, and for nobody else", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  const login = async (env, patienceMs) => {
    const BROWSER = join(scratch(), "browser");
    Deno.writeTextFileSync(BROWSER, `#!/bin/sh\necho "$1" > "$0.opened"\n`, {
      mode: 0o755,
    });
    const { screen } = await ship([...SHIP, "login"], { BROWSER, ...env });
    assertMatch(screen, /^Log in at .*app\.example\.com\/login/);
    for (let ms = 0; ms < patienceMs; ms += 50) {
      if (existsSync(`${BROWSER}.opened`)) return true;
      await pause(50);
    }
    return false;
  };
  assert(await login({}, 20_000));
  assertEquals([
    await login({ NO_BROWSER: "1" }, 500),
    await login({ QWEN_CODE: "1" }, 500),
  ], [false, false]);
});
