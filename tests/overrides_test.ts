// @ts-nocheck: tests need no annotations
// The manual's blocks, through each real package manager, under libraries that know
// nothing of us. lab/consumers/ has the heavy ones.
import { assertEquals, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { copyFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../npm/manifest.mjs";
import { installSwitched, MANAGERS } from "./support/managers.ts";
import { inTerminal, POSIX, printed } from "./support/pty.ts";
import { CONSUMERS, readManifest, serveRegistry } from "./support/registry.ts";
import { forEach, NODE, redirect, scratch } from "./support/run.ts";

const NAMES = [
  "chalk",
  "chalk-1",
  "chalk-2",
  "is-ci",
  "is-interactive",
  "log-symbols",
  "ora",
  "ora-5",
  "postcss-5",
  "terminal-link",
];

const PERSON = {
  ora5: true,
  ora9: true,
  asks: true,
  red: true,
  depth: 3,
  old: [true, true, true],
  agent: null,
  tick: true,
  link: true,
  isCI: false,
};
const STILL = { ora5: false, ora9: false, link: false };
const PIPED = {
  asks: false,
  link: false,
  red: false,
  depth: 0,
  old: [false, false, false],
};

/** The variables, a redirection, what the originals do there, and what the block changes. */
const SITUATIONS = [
  [{}, "", {}],
  [{}, "| cat", PIPED],
  [{ FORCE_COLOR: "1" }, "", {}],
  [{ REDUCED_MOTION: "1", BUILD_NUMBER: "7" }, "", { isCI: true }],
  [{ CI: "true", GITLAB_CI: "true", TERM: "xterm", COLORTERM: "" }, "", {
    ...STILL,
    asks: false,
    depth: 1,
    old: [true, true, false],
    isCI: true,
  }],
  [{ QWEN_CODE: "1" }, "", {}, { ...STILL, agent: "qwen" }],
  [{ NO_COLOR: "1" }, "", {}, { red: false, depth: 0 }],
  [{ ACCESSIBLE: "1" }, "", {}, { link: false, tick: false }],
];

function check(cwd, isSwitched, unchanged) {
  copyFileSync(
    join(ROOT, "tests/fixtures/consumers.mjs"),
    join(cwd, "main.mjs"),
  );
  return forEach(SITUATIONS, async ([env, redirection, before, after]) => {
    const { screen } = await inTerminal(
      redirect([NODE, "main.mjs"], redirection),
      {
        cwd,
        env: { TERM: "xterm-kitty", COLORTERM: "truecolor", ...env },
      },
    );
    assertEquals(printed(screen), [{
      ...PERSON,
      ...before,
      ...isSwitched && after && { ...after, ...unchanged },
    }], JSON.stringify(env) + screen);
    assertNotMatch(screen, /warning/i);
  }, 2);
}

it("without the block, the consumers do as the table says", POSIX, async () => {
  const project = scratch();
  symlinkSync(join(CONSUMERS, "node_modules"), join(project, "node_modules"));
  await check(project, false);
});

for (const manager of Object.keys(MANAGERS)) {
  it(
    `${manager}: the block improves the consumers, and breaks none`,
    POSIX,
    async () => {
      const { devDependencies } = readManifest(CONSUMERS);
      const packages = Object.fromEntries(
        NAMES.map((name) => [name, devDependencies[name]]),
      );
      const { url, server } = serveRegistry(CONSUMERS);
      const project = await installSwitched(manager, url, packages).finally(
        () => server.shutdown(),
      );
      // Yarn 1 cannot replace is-interactive for ora alone, so it is left as it is.
      await check(
        project,
        true,
        manager === "yarn 1" && { ora5: true, ora9: true },
      );
    },
  );
}
