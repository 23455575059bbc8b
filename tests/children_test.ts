// @ts-nocheck: tests need no annotations
// childEnv, with the packed package and the real git, gh and npm.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { copyInto, installPackage } from "./support/package.ts";
import { atTerminal, inTerminal, POSIX } from "./support/pty.ts";
import { NODE, output, RUNTIMES, scratch } from "./support/run.ts";

const { project } = await installPackage();
copyInto(project, ["examples"]);

const parent = join(project, "parent.mjs");
Deno.writeTextFileSync(
  parent,
  `import { spawnSync } from "node:child_process";
   import { terminal } from "@roundel/terminal/auto";
   const env = { ...process.env, ...terminal(process.argv).childEnv() };
   spawnSync("sh", ["-c", process.argv[2]], { env, stdio: "inherit" });`,
);

// deno-lint-ignore no-control-regex
const COLOR = /\x1b\[(\d+;)*(3[0-8]|9\d)[;m]/;

/** Checks that a script shows something by itself, and not once the flag is given. */
async function assertStops(pattern, flag, script, more = {}) {
  const shows = async (...flags) => {
    const cwd = scratch();
    const { screen } = await atTerminal([NODE, parent, script, ...flags], {
      cwd,
      env: { HOME: cwd, ...more },
      // A question is left at once.
      act: ({ watch, type }) =>
        watch((text) => text.includes("What would") && type("\x03")),
    });
    return pattern.test(screen);
  };
  assertEquals([await shows(), await shows(flag)], [true, false], script);
}

/** Calls `use` with the address of a server on loopback that takes a second to answer. */
async function withSlowServer(use) {
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => pause(1000).then(() => Response.json({ name: "a", versions: {} })),
  );
  await use(`127.0.0.1:${server.addr.port}`).finally(() => server.shutdown());
}

it(
  "git prints no colour, whatever its own settings say",
  POSIX,
  () =>
    assertStops(
      COLOR,
      "--no-color",
      `git init -q; git config color.status always; touch a; git status -s`,
    ),
);

it(
  "gh prints no colour, and does not page or ask",
  POSIX,
  () =>
    withSlowServer(async (address) => {
      // Its own probe of the terminal waits for a reply that ours does not give, unless in screen.
      const env = {
        GH_HOST: address,
        GH_ENTERPRISE_TOKEN: "x",
        GH_TOKEN: "x",
        GH_NO_UPDATE_NOTIFIER: "1",
        GH_TELEMETRY: "0",
        TERM: "screen-256color",
      };
      const api = `gh api http://${address}/`;
      await assertStops(COLOR, "--no-color", api, { ...env, GH_PAGER: "cat" });
      await assertStops(
        /paged/,
        "--no-pager",
        `gh config set pager "echo paged"; ${api}`,
        env,
      );
      await assertStops(/What would/, "--no-input", "gh repo create", env);
    }),
);

it(
  "npm prints no colour and no spinner",
  POSIX,
  () =>
    withSlowServer(async (address) => {
      const env = {
        npm_config_registry: `http://${address}/`,
        npm_config_update_notifier: "false",
        LANG: "C.UTF-8",
      };
      await assertStops(COLOR, "--no-color", "npm run missing", env);
      await assertStops(/[⠀-⣿]/, "--json", "npm view a", env);
    }),
);

it(
  "under --no-input or an agent, no child asks, edits or pages",
  POSIX,
  async () => {
    const cwd = scratch();
    const env = { HOME: cwd, PAGER: "echo paged", EDITOR: "echo edited" };
    const git = "git -c user.name=a -c user.email=a@example.com";
    await output([
      "sh",
      "-c",
      `git init -q && ${git} commit -q --allow-empty -m first`,
    ], { cwd, env });

    const children = `git log --oneline; ${git} commit --allow-empty;
    echo url=https://example.invalid | git credential fill; node ${project}/examples/confirm.mjs`;

    for (
      const [start, more, flags] of [[RUNTIMES.node, {}, ["--no-input"]], [
        RUNTIMES.bun,
        { FORCE_TTY: "1" },
        ["--no-input"],
      ], [RUNTIMES.deno, { CURSOR_AGENT: "1" }, []]]
    ) {
      const { screen } = await inTerminal([
        ...start,
        parent,
        children,
        ...flags,
      ], { cwd, env: { ...env, ...more } });
      assertMatch(
        screen,
        /first[^]*editor 'false'[^]*terminal prompts disabled[^]*Cannot ask /,
      );
    }

    for (
      const command of [[NODE, `${project}/examples/children.mjs`], [
        ...RUNTIMES.deno,
        `${project}/examples/children.ts`,
      ]]
    ) {
      const log = async (...flags) =>
        (await inTerminal([...command, ...flags], { cwd, env })).screen;
      assertStringIncludes(await log(), "paged");
      assertMatch(await log("--no-pager", "--no-color"), /^\w+ .*first\n$/);
    }
  },
);
