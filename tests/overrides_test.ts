// @ts-nocheck: tests need no annotations
// The manual's block, through real npm, under libraries that know nothing of us.
import { assertEquals, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { overrides } from "../npm/drop_ins.mjs";
import { ROOT } from "../npm/manifest.mjs";
import { inTerminal, POSIX, printed } from "./support/pty.ts";
import { CONSUMERS, readManifest, serveRegistry } from "./support/registry.ts";
import { NODE, output, scratch } from "./support/run.ts";

function addFixtures(project) {
  copyFileSync(
    join(ROOT, "tests/fixtures/consumers.mjs"),
    join(project, "main.mjs"),
  );
  copyFileSync(
    join(ROOT, "tests/fixtures/only.vitest.mjs"),
    join(project, "only.test.mjs"),
  );
  return project;
}

async function installSwitched() {
  const project = scratch();
  const { devDependencies } = readManifest(CONSUMERS);
  Deno.writeTextFileSync(
    join(project, "package.json"),
    JSON.stringify({ devDependencies, overrides: overrides() }),
  );

  const { url, server } = serveRegistry();
  try {
    const flags = [
      "--no-audit",
      "--no-fund",
      "--no-update-notifier",
      "--ignore-scripts",
    ];
    await output(["npm", "install", `--registry=${url}`, ...flags], {
      cwd: project,
      env: { HOME: scratch() },
      deadline: 300_000,
    });
  } finally {
    await server.shutdown();
  }
  return addFixtures(project);
}

it(
  "one block of overrides switches ora, chalk, log-symbols, terminal-link, is-ci and vitest",
  POSIX,
  async () => {
    const switched = await installSwitched();
    const original = addFixtures(scratch());
    symlinkSync(
      join(CONSUMERS, "node_modules"),
      join(original, "node_modules"),
    );

    const person = {
      ora5: true,
      ora9: true,
      red: true,
      tick: true,
      link: true,
      isCI: false,
    };
    const still = { ora5: false, ora9: false, link: false };
    for (
      const [env, before, after] of [
        [{}, {}, {}],
        [{ CLAUDECODE: "1" }, {}, still],
        [{ NO_COLOR: "1" }, {}, { red: false }],
        [{ ACCESSIBLE: "1" }, {}, { ...still, tick: false }],
        [{ CI: "true", GITLAB_CI: "true" }, { ...still, isCI: true }, {
          ...still,
          isCI: true,
        }],
        [{ BUILD_NUMBER: "7" }, { isCI: true }, {}],
      ]
    ) {
      for (const [cwd, changes] of [[original, before], [switched, after]]) {
        const { screen } = await inTerminal([NODE, "main.mjs"], {
          cwd,
          env: { TERM: "xterm-kitty", ...env },
        });
        assertEquals(
          printed(screen),
          [{ ...person, ...changes }],
          JSON.stringify(env) + screen,
        );
        assertNotMatch(screen, /warning/i);
      }
    }

    const vitest = async (cwd, env) =>
      (await inTerminal([NODE, "node_modules/vitest/vitest.mjs", "run"], {
        cwd,
        env,
      })).code;
    assertEquals(await vitest(switched, {}), 0);
    // A build that the real std-env does not know.
    assertEquals([
      await vitest(original, { PROW_JOB_ID: "7" }),
      await vitest(switched, { PROW_JOB_ID: "7" }),
    ], [0, 1]);
  },
);
