// @ts-nocheck: tests need no annotations
// The drop-ins' own answers, where `compat_test.ts` does not hold them to the originals'.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { DIST } from "../npm/manifest.mjs";
import { loadPeer } from "./support/peers.ts";
import { output, RUNTIMES } from "./support/run.ts";

const isTTY = { stdin: true, stdout: true, stderr: true };
const KITTY = { TERM: "xterm-kitty" };
const WARP = {
  TERM_PROGRAM: "WarpTerminal",
  TERM_PROGRAM_VERSION: "v0.2025.01.08",
};

/** For each drop-in, what to read of it, and rows of variables, the answer and arguments. */
const ANSWERS = {
  "supports-color": [({ stdout }) => stdout.level ?? 0, [
    [{ NO_COLOR: "1" }, 0],
    [{ NODE_DISABLE_COLORS: "1" }, 0],
    [{ CLICOLOR: "0" }, 0],
    [{ CLICOLOR_FORCE: "1", TERM: "dumb" }, 1],
    [{ FORCE_COLOR: "1" }, 0, ["--no-color"]],
    [{ NO_COLOR: "1" }, 2, ["--color"]],
    [{ FORCE_COLOR: "0 " }, 0],
    [{ CI: "true" }, 2],
    [KITTY, 3],
  ]],
  "supports-hyperlinks": [({ stdout }) => stdout, [
    [KITTY, true],
    [WARP, true],
    [{ TERM_PROGRAM: "herdr", TERM_PROGRAM_VERSION: "0.5.0" }, true],
    [{ ...KITTY, CLAUDECODE: "1" }, false],
    [{ ...KITTY, ACCESSIBLE: "1" }, false],
    [{ ...KITTY, BUILDKITE_BUILD_ID: "7" }, false],
    [{ ...KITTY, CI: "0" }, true],
    [{ ...KITTY, FORCE_HYPERLINK: "off" }, false],
    [{ FORCE_HYPERLINK: "1" }, false, ["--no-hyperlinks"]],
    [{ VTE_VERSION: "7600", TMUX: "1" }, false],
  ]],
  "is-interactive": [(isInteractive) => isInteractive(), [
    [{ QWEN_CODE: "1" }, false],
    [{ BUILDKITE_BUILD_ID: "7" }, false],
    [{ CI: "0" }, true],
    [{ CI: "1", FORCE_TTY: "1" }, true],
    [{ ACCESSIBLE: "1" }, true],
    [{ REDUCED_MOTION: "1" }, true],
  ]],
  "is-unicode-supported": [(isSupported) => isSupported(), [
    [{ FORCE_UNICODE: "0" }, false],
    [{ FORCE_UNICODE: "1", TERM: "linux" }, true],
    [{ ACCESSIBLE: "1" }, false],
    [{ LANG: "de_DE.ISO-8859-1" }, false],
    [{ TERM: "vt220" }, false],
  ]],
  "std-env": [
    ({ isAgent, isCI, isColorSupported }) => [isAgent, isCI, isColorSupported],
    [
      [{ QWEN_CODE: "1" }, [true, false, true]],
      [{ REPL_ID: "1" }, [false, false, true]],
      [{ BUILDKITE_BUILD_ID: "7" }, [false, true, true]],
      [{ RENDER: "true" }, [false, false, true]],
      [{ CI: "0", CLICOLOR: "0" }, [false, false, false]],
    ],
  ],
  "ci-info": [({ isCI }) => isCI, [
    [{ BUILDKITE_BUILD_ID: "7" }, true],
    [{ RENDER: "true" }, false],
    [{ CI: "0" }, false],
  ]],
};

for (const [original, [read, rows]] of Object.entries(ANSWERS)) {
  const load = await loadPeer(`./npm/dist/compat/${original}/index.cjs`);
  it(`${original}: each improvement gives the answer that the manual promises`, () => {
    for (const [env, expected, args] of rows) {
      const host = { env: { TERM: "xterm-256color", ...env }, isTTY };
      assertEquals(
        read(load(host, args)),
        expected,
        JSON.stringify([env, args]),
      );
    }
  });
}

const color = await loadPeer("./npm/dist/flat/compat/supports_color.js");

it("supports-color goes by the build of Windows 10", () => {
  const levelAt = (build) => {
    const os = { release: () => `10.0.${build}` };
    const process = {
      env: {},
      platform: "win32",
      stdout: { isTTY: true },
      getBuiltinModule: (id) => id === "node:os" ? os : { isatty: () => true },
    };
    return color({}, [], { process }).default.stdout.level;
  };
  assertEquals([10585, 10586, 14930, 14931].map(levelAt), [1, 2, 2, 3]);
});

it("a user's test can stub a function of the default export", () => {
  const { writable, configurable } = Object.getOwnPropertyDescriptor(
    color({}).default,
    "supportsColor",
  );
  assertEquals([writable, configurable], [true, true]);
});

it("a user's test can stub isTTY, on a stream that is a pipe", async () => {
  const script = `Object.assign(process.stdout, { isTTY: true, columns: 80 });
    const { stdout, stderr } = require("./supports-hyperlinks/index.cjs");
    console.log(JSON.stringify([require("./is-interactive/index.cjs")(), stdout, stderr]));`;
  assertEquals(
    await output([...RUNTIMES.node, "-e", script], {
      cwd: `${DIST}/compat`,
      env: KITTY,
    }),
    "[true,true,false]\n",
  );
});
