// @ts-nocheck: tests need no annotations
import { assertEquals, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fakeHost } from "../testing.ts";
import { sensesOf } from "../tests/support/replay.ts";
import { findAncestor } from "./_ancestors.ts";
import { learn } from "./_learn.ts";
import { hasPerson } from "./open_terminal.ts";
import { probe } from "./probe.ts";

const DA1 = "\x1b[c";
const ALL = `\x1b]10;?\x07\x1b]11;?\x07\x1b[>q${DA1}`;
const ANSWERS = { foreground: true, answers: true, ancestors: [] };
const UNDER_CODEX = {
  ancestors: [{ comm: "codex", argv: [], sameTerminal: true }],
};

it("the probe sends only what is safe, and a multiplexer's reply shows nothing", async () => {
  for (
    const [overrides, query, attended, seen] of [
      [{}, ALL, true],
      [{}, ALL, false, { answers: false }],
      [{ env: { CURSOR_AGENT: "1" } }, ALL, true],
      [{ env: { STY: "1.x" } }, DA1],
      [{ env: { TERM: "screen-256color" } }, DA1],
      [{ env: { TERM: "tmux-256color" } }, ALL],
      [{ env: { TERM: "screen", TMUX: "x" } }, ALL, false, {
        tmuxAttached: false,
      }],
      [{ env: { TMUX: "x" } }, ALL, true],
      [{ env: { ZELLIJ: "0" } }, `\x1b[>q${DA1}`],
      [{ env: { TERM: "linux" } }, DA1, true],
      [{ env: { TERM: "Eterm" } }],
      [{ env: { MC_SID: "7" } }],
      [{ env: { TERM: "dumb" } }],
      [{ env: { TRAVIS: "1", CI: "false", FORCE_TTY: "1" } }],
      [{ isTTY: { stdin: false } }],
      [{ isTTY: { stdout: false } }],
      [{ platform: "win32" }],
      [{}, undefined, undefined, { foreground: false }],
      [{}, undefined, undefined, { foreground: null }],
      [{}, undefined, undefined, UNDER_CODEX],
    ]
  ) {
    const [host, sent] = [fakeHost("person", overrides), []];
    const findings = await learn(
      host,
      sensesOf(host, { ...ANSWERS, ...seen }, sent),
    );
    assertEquals(
      [sent[0], findings.attended],
      [query, attended],
      JSON.stringify([overrides, seen]),
    );
  }
});

it("a terminal is opened only for a person, and nothing is sent to anybody else", async () => {
  for (
    const [env, seen, opens, sends] of [
      [{}, {}, true, true],
      [{ CLAUDECODE: "1" }, {}, true, true],
      [{}, { answers: false }, false, true],
      [{ TMUX: "x" }, { tmuxAttached: false }, false, true],
      [{ CLAUDECODE: "1", STY: "1.x" }, {}, false, true],
      [{}, { foreground: false }, false, false],
      [{ FORCE_TTY: "1" }, UNDER_CODEX, false, false],
      [{ OR_APP_NAME: "Aider" }, {}, false, false],
      [{ CURSOR_AGENT: "1" }, {}, false, false],
      [{ CI: "1" }, {}, false, false],
      [{ NONINTERACTIVE: "1" }, {}, false, false],
    ]
  ) {
    const [host, sent] = [fakeHost("pipe", { env }), []];
    const found = await hasPerson(
      host,
      sensesOf(host, { ...ANSWERS, ...seen }, sent),
    );
    assertEquals(
      [found, sent],
      [opens, sends ? [DA1] : []],
      JSON.stringify([env, seen]),
    );
  }
});

it("an ancestor is known by its command, program or script, and by no other argument", () => {
  const job = (line, command = "x", isWhole = true) => ({
    stdin: 0,
    ancestors: [{ command, args: line.split(" "), terminal: 0 }],
    isWhole,
  });
  for (
    const [line, name, env = {}] of [
      ["/opt/bin/claude -p", "claude"],
      ["node --expose-gc -r a.js /lib/gemini.js", "gemini"],
      ["bun run cn", "continue"],
      ["goose up", "goose", { GOOSE_TERMINAL: "1" }],
      ["goose up", null, { AGENT: "1" }],
      ["kilo notes.txt", null],
      ["vim claude", null],
      ["sh -c claude", null],
      ["node -e claude", null],
      ["node --require codex main.js", null],
      ["node main.js codex", null],
      ["/claude/bin/claudette", null],
    ]
  ) {
    assertEquals(
      findAncestor(job(line), env),
      name && { name, sameTerminal: false },
      line,
    );
  }
  assertEquals(findAncestor(job("", "qwen"), {}).name, "qwen");
  assertEquals(findAncestor(job("bash", "bash", false), {}), undefined);
});

it("probe names a wrong argument at once", () => {
  const host = fakeHost("pipe");
  assertThrows(() => probe({ timeout: 5 }), TypeError, "currentHost()");
  assertThrows(() => probe(host, { timeout: "5" }), TypeError, "timeout");
  assertThrows(() => probe(host, { timeout: NaN }), TypeError, "timeout");
  assertThrows(
    () => probe(host, { signal: new AbortController() }),
    TypeError,
    "signal",
  );
});
