// @ts-nocheck: tests need no annotations
// /apply and childEnv, with the packed package, the real libraries and real git.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";
import { fromEnv, withFlags } from "../adapters/mod.ts";
import { explain } from "../policy/mod.ts";
import { bundle } from "./support/bundle.ts";
import { copyInto, installPackage, lend } from "./support/package.ts";
import { inTerminal, POSIX } from "./support/pty.ts";
import { CONSUMERS } from "./support/registry.ts";
import {
  DENO,
  DENO_RUN,
  forEach,
  NODE,
  output,
  RUNTIMES,
  scratch,
} from "./support/run.ts";
import { fetchFromWorker } from "./support/workerd.ts";

const { project } = await installPackage();
lend(project, ["@clack/prompts", "@inquirer/prompts", "chalk", "ora"]);
lend(project, [
  "ink",
  "listr2",
  "picocolors",
  "react",
  "rollup",
  "@rollup",
  "webpack",
], CONSUMERS);
copyInto(project, ["tests/fixtures", "examples"]);

// deno-lint-ignore no-control-regex
const COLOR = /\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d)[;m]/;

it("no library or child paints once colour is refused", POSIX, () =>
  forEach([
    [{}, []],
    [{}, ["--no-color"], []],
    [{ FORCE_COLOR: "3" }, ["--no-color"], []],
    [{ NO_COLOR: "1" }, [], []],
    // To Deno, any FORCE_COLOR means colour, and the user's own is left alone.
    [{ FORCE_COLOR: "0" }, [], ["deno", "deno-without-childEnv"]],
  ], async ([env, flags, painters]) => {
    const { screen } = await inTerminal([
      NODE,
      "tests/fixtures/painting.mjs",
      ...flags,
    ], { cwd: project, env: { DENO, ...env } });
    const parts = [
      ...screen.matchAll(/^@([\w-]+)@$([^]*?)(?=^@[\w-]+@$|(?![^]))/gm),
    ];
    assertEquals(parts.length, 12, screen);
    assertEquals(
      parts.filter(([, , drawn]) => COLOR.test(drawn)).map(([, name]) => name),
      painters ?? parts.map(([, name]) => name),
      JSON.stringify([env, flags]),
    );
  }, 2));

for (const [runtime, start] of Object.entries(RUNTIMES)) {
  it(
    `${runtime}: /apply only takes away, and changes no answer and no reason`,
    POSIX,
    () =>
      forEach([
        [{}, [], "", ""],
        [{}, ["--color", "--json", "--no-input"], "", ""],
        [{ NO_COLOR: "1" }, ["--color"], "NO_COLOR=1", "NO_COLOR=1"],
        [
          { FORCE_COLOR: "2" },
          ["--no-color"],
          "NO_COLOR=1 FORCE_COLOR=0",
          "NO_COLOR=1",
        ],
        [{ CLICOLOR: "0" }, [], "NO_COLOR=1 FORCE_COLOR=0", "NO_COLOR=1"],
        [
          { FORCE_COLOR: "off" },
          [],
          "NO_COLOR=1 FORCE_COLOR=0",
          "NO_COLOR=1 FORCE_COLOR=off",
        ],
        [
          { CLI_ACCESSIBLE: "1" },
          [],
          ...Array(2).fill("ACCESSIBLE=1 INK_SCREEN_READER=true"),
        ],
      ], async ([env, flags, loading, lasting]) => {
        const printed = await output([
          ...start,
          "tests/fixtures/applied.mjs",
          ...flags,
        ], { cwd: project, env });
        const platform = Deno.build.os;
        const answers = explain(withFlags(fromEnv(env, { platform }), flags));
        assertEquals(JSON.parse(printed), [[loading, answers], [
          lasting,
          answers,
        ]]);
      }),
  );
}

it(
  "where it may not write, /apply does nothing, and raises no prompt",
  POSIX,
  async () => {
    const source =
      `import "@roundel/terminal/apply"; console.log(String(Deno.env.get("NO_COLOR")))`;
    Deno.writeTextFileSync(join(project, "ungranted.mjs"), source);
    for (
      const [grants, expected] of [[[], "undefined"], [
        ["--allow-env=NO_COLOR"],
        "1",
      ]]
    ) {
      const command = [
        ...DENO_RUN,
        ...grants,
        "--node-modules-dir=manual",
        "ungranted.mjs",
        "--no-color",
      ];
      assertEquals(
        (await inTerminal(command, { cwd: project })).screen,
        `${expected}\n`,
      );
    }
    const worker =
      `import "@roundel/terminal/apply"; export default { fetch: () => new Response("alive") }`;
    assertEquals(
      await fetchFromWorker(worker, project, {
        nodeCompat: false,
        bindings: { NO_COLOR: 1 },
      }),
      "alive",
    );
  },
);

it(
  "/apply survives esbuild, rollup and webpack, and require",
  POSIX,
  async () => {
    const source =
      `import "@roundel/terminal/apply"; import chalk from "chalk"; console.log(chalk.red("text"));`;
    const write = (name, text) =>
      Deno.writeTextFileSync(join(project, name), text);
    write("entry.mjs", source);
    write(
      "required.cjs",
      `require("@roundel/terminal/apply"); console.log(require("picocolors").red("text"));`,
    );
    write("esbuild.mjs", await bundle(source, project, { minify: true }));
    write(
      "bundlers.cjs",
      `
    const plugins = [require("@rollup/plugin-node-resolve").nodeResolve({ exportConditions: ["node"] })];
    require("rollup").rollup({ input: "entry.mjs", plugins }).then((build) => build.write({ file: "rollup.mjs" }));
    const output = { path: process.cwd(), filename: "webpack.cjs" };
    require("webpack")({ entry: "./entry.mjs", target: "node", mode: "production", output }, () => {});`,
    );
    await output([NODE, "bundlers.cjs"], { cwd: project });

    await forEach(
      ["esbuild.mjs", "rollup.mjs", "webpack.cjs", "required.cjs"],
      async (file) => {
        const paints = async (env) =>
          COLOR.test(
            (await inTerminal([NODE, file], { cwd: project, env })).screen,
          );
        assertEquals([await paints({}), await paints({ CLICOLOR: "0" })], [
          true,
          false,
        ], file);
      },
    );
  },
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

    const parent = join(project, "parent.mjs");
    Deno.writeTextFileSync(
      parent,
      `
    import { spawnSync } from "node:child_process";
    import { terminal } from "@roundel/terminal/auto";
    const env = { ...process.env, ...terminal(process.argv).childEnv() };
    spawnSync("sh", ["-c", process.argv[2]], { env, stdio: "inherit" });`,
    );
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
        /first[^]*editor 'false'[^]*terminal prompts disabled[^]*Cannot ask: /,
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
