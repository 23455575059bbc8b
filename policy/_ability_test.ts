// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { assertDecides, terminal } from "../tests/support/policy.ts";
import {
  canCopy,
  canShowProgress,
  imageProtocol,
  notifyProtocol,
} from "./mod.ts";

const all = (host, options) =>
  [canShowProgress, imageProtocol, notifyProtocol, canCopy].map((ask) =>
    ask(host, options)
  );

const GHOSTTY = { TERM: "xterm-ghostty" };
const NONE = [false, undefined, undefined, false];
const probed = (name, version, abilities, env) => ({
  ...terminal(env),
  probed: { ...name && { emulator: { name, version } }, abilities },
});

it("each ability is the best that the terminal has at its version", () => {
  for (
    const [host, expected] of [
      [terminal(GHOSTTY), [true, "kitty", "osc777", true]],
      [terminal(), NONE],
      [probed("kitty", "0.39.0"), [true, "kitty", "osc99", true]],
      [probed("iterm2", "3.5.0"), [false, "iterm2", "osc9", false]],
      [probed("foot", "1.7.0"), [false, "sixel", "osc777", true]],
      [probed("mintty", "3.7.5", ["sixel"]), [
        true,
        "iterm2",
        undefined,
        false,
      ]],
      [probed("", "", ["sixel"]), [false, "sixel", undefined, false]],
      [probed("iterm2", "3.6.9", ["clipboard"]), [true, "kitty", "osc9", true]],
    ]
  ) assertEquals(all(host), expected, JSON.stringify(host));
});

it("with no version, no progress goes where it could become a notification", () => {
  assertEquals(
    ["kitty", "iterm2", "wezterm", "foot", "windows-terminal"].map((name) =>
      canShowProgress(probed(name))
    ),
    [false, false, false, false, true],
  );
});

it("there is none under an agent, in CI, under a runner, on a pipe or for JSON", () => {
  for (const reader of [{}, { ACCESSIBLE: "1" }]) {
    const env = { ...GHOSTTY, ...reader };
    for (
      const more of [{ CLAUDECODE: "1" }, { CI: "1" }, { TURBO_HASH: "1" }]
    ) {
      assertEquals(all(terminal({ ...env, ...more })), NONE);
    }
    assertEquals(all(terminal(env, { stdout: false })), NONE);
    assertEquals(
      all(terminal(env, { stderr: false }), { stream: "stderr" }),
      NONE,
    );
    assertEquals(all(terminal(env), { json: true }), NONE);
  }
});

it("a screen reader's user keeps notifications and the clipboard", () => {
  assertEquals(all(terminal({ ...GHOSTTY, ACCESSIBLE: "1" })), [
    false,
    undefined,
    "osc777",
    true,
  ]);
});

it("a multiplexer has none whatever it claims, but for zellij's clipboard", () => {
  const claims = ["sixel", "clipboard"];
  for (const name of ["tmux", "screen", "herdr"]) {
    assertEquals(all(probed(name, "9", claims)), NONE);
  }
  for (const TERM of ["screen-256color", "tmux"]) {
    assertEquals(all(probed("kitty", "0.43", claims, { TERM })), NONE);
  }
  assertEquals(all(probed("zellij", "0.43.1", claims)), [
    false,
    undefined,
    undefined,
    true,
  ]);
});

it("the reason names what decided", () => {
  assertDecides("canCopy", [
    [
      terminal(GHOSTTY),
      true,
      "TERM shows a terminal that can write the clipboard (ghostty)",
    ],
    [
      probed("", "", ["clipboard"]),
      true,
      "The probe shows a terminal that can",
    ],
    [
      terminal({ VTE_VERSION: "7600" }),
      false,
      "VTE_VERSION shows a terminal (vte) that is not known",
    ],
    [terminal({ TMUX: "x" }), false, "TMUX shows a multiplexer"],
    [terminal(), false, "name no terminal"],
    [terminal({ ACCESSIBLE: "1", CI: "1" }), false, "CI shows"],
  ]);
});

it("the probe's word gives 24 bits, and links in tmux", () => {
  assertDecides("colorLevel", [
    [probed("", "", ["truecolor"]), 3, "the probe"],
    [probed("xterm", "390", ["sixel"]), 1, "TERM"],
    [probed("", "", ["truecolor"], { TERM: "dumb" }), 0, "dumb"],
    [probed("", "", ["truecolor"], { FORCE_COLOR: "2" }), 2, "FORCE_COLOR"],
  ]);
  assertDecides("canHyperlink", [
    [probed("", "", ["links"], { TMUX: "x" }), true, "tmux passes links"],
    [probed("", "", ["truecolor"], { TMUX: "x" }), false, "no terminal"],
    [probed("", "", ["links"], { STY: "1.x" }), false, "no terminal"],
  ]);
});
