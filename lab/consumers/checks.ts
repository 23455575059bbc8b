// @ts-nocheck: tests need no annotations
// The manual's blocks, under the consumers that are too heavy for `npm test`.
import {
  assertEquals,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import process from "node:process";
import { nodePath } from "../../scripts/programs.mjs";
import {
  installSwitched,
  MANAGERS,
  pnpm,
} from "../../tests/support/managers.ts";
import { person } from "../../tests/support/person.ts";
import { inTerminal } from "../../tests/support/pty.ts";
import { serveRegistry } from "../../tests/support/registry.ts";
import { environment, output } from "../../tests/support/run.ts";
import { INSTALLED } from "../install.mjs";
import { NODE_MAJOR } from "../sandbox.mjs";
import packages from "./packages.json" with { type: "json" };

const NODE = nodePath(NODE_MAJOR);
const PATH = dirname(NODE) + delimiter + environment().PATH;

const FILES = {
  "vitest/vitest.config.cjs":
    `module.exports = require("vitest/config").defineConfig({});`,
  "vitest/sum.test.mjs":
    `import { test } from "vitest"; test("adds", () => {});`,
  "html.mjs":
    `import html from "cli-html"; console.log(html('<a href="https://example.com">here</a>'));`,
  "jest/package.json": "{}",
  "jest/chalk.test.js":
    `test("paints", () => expect(require("chalk").red("x")).not.toBe("x"));`,
  "entry.js":
    `console.log(require("chalk").level, require("std-env").runtime);`,
  "np/package.json":
    `{ "name": "tool", "version": "1.0.0", "repository": { "url": "example/tool" } }`,
  // Its own questions, without the steps before them, which talk to a registry.
  "np.mjs": `import ui from "./node_modules/np/source/ui.js";
    import { npmConfig } from "./node_modules/np/source/package-manager/configs.js";
    const options = { packageManager: npmConfig, runPublish: true, availability: {}, version: "patch", branch: "main" };
    const { confirm } = await ui(options, { package_: { name: "tool", version: "1.0.0" }, rootDirectory: process.cwd() });
    console.log("Goes ahead:", confirm);`,
};

const HISTORY =
  `git init -qb main; git add .; git commit -qm 1.0.0; git tag v1.0.0
  echo > secret.js; git add .; git commit -qm more`;

const NEWEST_PNPM = join(
  INSTALLED,
  `pnpm/node_modules/@pnpm/exe.${process.platform}-${process.arch}/pnpm`,
);
const ALL = { ...MANAGERS, "the newest pnpm": pnpm([NEWEST_PNPM]) };

for (const manager of Object.keys(ALL)) {
  let project;
  const start = (folder, args, { env, act } = {}) =>
    inTerminal([NODE, ...args], {
      cwd: join(project, folder),
      env: { PATH, TERM: "xterm-kitty", ...env },
      act,
    });

  it(`${manager}: installs`, async () => {
    const { url, server } = serveRegistry(join(INSTALLED, "consumers"));
    project = await installSwitched(manager, url, packages, ALL[manager])
      .finally(() => server.shutdown());
    for (const [path, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(project, path)), { recursive: true });
      Deno.writeTextFileSync(join(project, path), text);
    }
  });

  it(`${manager}: np asks about new files, also where an agent's variable was inherited`, async () => {
    const author = {
      GIT_AUTHOR_NAME: "a",
      GIT_COMMITTER_NAME: "a",
      EMAIL: "a@example.com",
    };
    await output(["sh", "-ec", HISTORY], {
      cwd: join(project, "np"),
      env: author,
    });
    for (const env of [{ ACCESSIBLE: "1" }, { CLAUDECODE: "1" }]) {
      const { screen } = await start("np", ["../np.mjs"], {
        env: { ...env, npm_config_update_notifier: "false" },
        act: person("Continue?", "n\r"),
      });
      assertStringIncludes(
        screen.replaceAll("\x1b[33m", ""),
        "Goes ahead: false",
      );
    }
  });

  it(`${manager}: Vitest with a CommonJS config does not watch under an agent`, async () => {
    // The real std-env does not know this one.
    const { code, screen } = await start("vitest", [
      "../node_modules/vitest/vitest.mjs",
    ], { env: { QWEN_CODE: "1" } });
    assertEquals(code, 0, screen);
  });

  it(`${manager}: cli-html draws a link, and none for an agent`, async () => {
    assertStringIncludes((await start(".", ["html.mjs"])).screen, "\x1b]8;");
    const { code, screen } = await start(".", ["html.mjs"], {
      env: { QWEN_CODE: "1" },
    });
    assertEquals([code, screen.includes("\x1b]8;")], [0, false]);
  });

  it(`${manager}: Jest 27 resolves the drop-ins, which obey NO_COLOR there`, async () => {
    const jest = (env) =>
      start("jest", ["../node_modules/jest/bin/jest.js", "--no-cache"], {
        env,
      });
    const [plain, refused] = [await jest({}), await jest({ NO_COLOR: "1" })];
    assertEquals([plain.code, refused.code], [0, 1], plain.screen);
    assertNotMatch(refused.screen, /Cannot find module/);
  });

  it(`${manager}: browserify and webpack 4 bundle them`, async () => {
    const webpack =
      `require("webpack")({ mode: "production", entry: "./entry.js" }, (error, stats) => {
      if (error || stats.hasErrors()) throw error ?? new Error(stats);
    })`;
    await output([
      NODE,
      "node_modules/browserify/bin/cmd.js",
      "entry.js",
      "-o",
      "bundle.js",
    ], { cwd: project });
    await output([NODE, "--openssl-legacy-provider", "-e", webpack], {
      cwd: project,
    });
    for (const bundle of ["bundle.js", "dist/main.js"]) {
      assertStringIncludes((await start(".", [bundle])).screen, "node");
    }
  });
}
