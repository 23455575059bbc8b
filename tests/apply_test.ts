// @ts-nocheck: tests need no annotations
// /apply, with the packed package and the real libraries.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";
import { fromEnv, withFlags } from "../adapters/mod.ts";
import { explain } from "../policy/mod.ts";
import { bundle, bundleSplit } from "./support/bundle.ts";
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

it("/apply leaves a FORCE_COLOR that the program sets itself", () =>
  forEach(Object.entries(RUNTIMES), async ([runtime, start]) => {
    const file = join(project, `own_${runtime}.mjs`);
    Deno.writeTextFileSync(
      file,
      `import "@roundel/terminal/apply";
       process.env.FORCE_COLOR = "2";
       setTimeout(() => console.log(process.env.FORCE_COLOR));`,
    );
    assertEquals(
      await output([...start, file, "--no-color"], { cwd: project }),
      "2\n",
    );
  }));

it(
  "in a split bundle, /apply works from a small entry that is left out of the bundle",
  POSIX,
  async () => {
    const write = (name, text) =>
      Deno.writeTextFileSync(join(project, name), text);
    for (const name of ["first", "second"]) {
      write(
        `${name}.mjs`,
        `import chalk from "chalk"; console.log(chalk.red("${name}"));`,
      );
    }
    await bundleSplit(["first.mjs", "second.mjs"], project, "split");
    write(
      "start.mjs",
      `import "@roundel/terminal/apply"; import "./split/first.js";`,
    );
    const paints = async (env) =>
      COLOR.test(
        (await inTerminal([NODE, "start.mjs"], { cwd: project, env })).screen,
      );
    assertEquals([await paints({}), await paints({ CLICOLOR: "0" })], [
      true,
      false,
    ]);
  },
);

it(
  "Deno.noColor, which @std/fmt/colors reads, follows a refusal with no grant",
  POSIX,
  () =>
    forEach([[[], {}, false], [["--no-color"], { FORCE_COLOR: "1" }, true], [
      [],
      { FORCE_COLOR: "0" },
      true,
    ]], async ([flags, env, isRefused]) => {
      const { screen } = await inTerminal([
        ...DENO_RUN,
        "--node-modules-dir=manual",
        "tests/fixtures/no_color.mjs",
        ...flags,
      ], { cwd: project, env });
      assertEquals(screen, `${isRefused}\n`);
    }),
);

it(
  "in Deno, %c obeys --no-color as it does NO_COLOR, and else nothing changes",
  POSIX,
  async () => {
    const printed = async (env, ...flags) =>
      (await inTerminal(
        [
          ...DENO_RUN,
          "--node-modules-dir=manual",
          "tests/fixtures/styles.mjs",
          ...flags,
        ],
        { cwd: project, env },
      )).screen;
    const [painted, own, ours] = await Promise.all([
      printed({}),
      printed({ NO_COLOR: "1" }),
      printed({}, "--no-color"),
    ]);
    assertEquals([COLOR.test(painted), painted.endsWith("Own.\n")], [
      true,
      true,
    ]);
    assertEquals(ours, own.replace("Own.", "Wrapped."));
    assertEquals(ours.includes("\x1b"), false);
  },
);
