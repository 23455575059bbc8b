// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { EMULATOR_SAMPLES } from "../tests/data/emulators.ts";
import { emulatorTable } from "./_emulator_table.ts";
import { detectEmulator } from "./emulator.ts";

const describe = (env) => {
  const { name, version } = detectEmulator({ env }) ?? {};
  return version ? `${name} ${version}` : name;
};

it("detectEmulator names every terminal, with its version", () => {
  for (const [expected, env] of EMULATOR_SAMPLES) {
    assertEquals(describe({ TERM: "xterm-256color", ...env }), expected);
  }
  assertEquals(
    new Set(EMULATOR_SAMPLES.map(([expected]) => expected.split(" ")[0])),
    new Set(emulatorTable().map(({ name }) => name)),
  );
});

it("detectEmulator names the innermost terminal", () => {
  const vscode = { TERM_PROGRAM: "vscode", TERM_PROGRAM_VERSION: "1.99.0" };
  for (
    const [expected, env] of [
      ["tmux", { ...vscode, TERM: "xterm-kitty", TMUX: "x" }],
      ["kitty", { ...vscode, TERM: "xterm-kitty" }],
      ["vscode 1.99.0", { ...vscode, KITTY_WINDOW_ID: "7", WT_SESSION: "x" }],
      ["vte 0.76.0", { KITTY_WINDOW_ID: "7", VTE_VERSION: "7600" }],
      ["neovim", { TMUX: "x", NVIM: "x", TERM: "xterm-256color" }],
      ["tmux", { TMUX: "x", NVIM: "x", TERM: "screen-256color" }],
      ["screen", { TMUX: "x", STY: "x", TERM: "screen" }],
      ["tmux", { TMUX: "x", STY: "x", TERM: "tmux-256color" }],
      [undefined, { TERM: "screen-256color" }],
      [undefined, { TERM: "xterm", TERM_PROGRAM: "constructor" }],
    ]
  ) {
    assertEquals(describe(env), expected, JSON.stringify(env));
  }
});

it("a version is cut short, and is no other text", () => {
  const version = (TERM_PROGRAM_VERSION) =>
    detectEmulator({ env: { TERM_PROGRAM: "Hyper", TERM_PROGRAM_VERSION } })
      .version;
  assertEquals(
    ["3.1\x1b[2J", "9".repeat(99), "my secret 7"].map(version),
    ["3.1", "9".repeat(64), undefined],
  );
});
