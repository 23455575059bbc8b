// @ts-nocheck: tests need no annotations
// Finding the person, on systems that are made up.
import { assertEquals, assertMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { fakeHost } from "../testing.ts";
import { OTHER, OURS, replayedSystem } from "../tests/support/replay.ts";
import {
  beside,
  pane,
  started,
  under,
  worldWith,
} from "../tests/support/worlds.ts";
import { findPerson } from "./_person.ts";

const RAW = { raw: { [OURS]: true } };
const SILENT = { replies: undefined };
const LEAKED = { CLAUDECODE: "1" };
const NO_JOB = null;

/** Each row is the variables, the world, the reason or some of the person, and how many DA1s went out. */
async function assertFinds(kind, route, rows) {
  for (const [env, world, expected, queries = 0, overrides] of rows) {
    const sent = [];
    const found = await findPerson(
      fakeHost(kind, { env, ...overrides }),
      route,
      replayedSystem(world === NO_JOB ? {} : worldWith(world), sent),
    );
    const row = JSON.stringify([env, world, found]);
    if (expected instanceof RegExp) {
      assertMatch(`${found}`, expected);
      // Each reason goes on to say what to do.
      assertMatch(found, /; \w/);
    } else {
      const { takesDA1, isBeingRead, keys } = found;
      const usual = { takesDA1: true, isBeingRead: false, terminal: OURS };
      assertEquals(
        { takesDA1, isBeingRead, terminal: keys?.terminal },
        { ...usual, ...expected },
        row,
      );
    }
    assertEquals(sent.length, queries, row);
  }
}

it("DA1 goes out with a question wherever the terminal can take it", () =>
  assertFinds("person", "stdio", [
    [{}, {}, {}],
    [{}, beside("node child.js", true), {}],
    [{}, { raw: { [OURS]: null } }, {}],
    [{}, NO_JOB, { terminal: undefined }],
    [{}, { reader: "stream" }, { terminal: undefined }],
    [{}, { job: { stdin: OTHER } }, { terminal: undefined }],
    ...[
      { TERM: "dumb" },
      { FORCE_TTY: "1" },
      { INSIDE_EMACS: "28.2,eshell" },
      { NX_STREAM_OUTPUT: "true" },
      { FORCE_TTY: "1", TURBO_HASH: "1" },
    ].map((env) => [env, {}, { takesDA1: false }]),
    [{}, under(started("node /bin/nodemon")), { takesDA1: false }],
    [{}, under(started("rlwrap -a tool", OTHER)), { takesDA1: false }],
    [{}, {}, { takesDA1: false, terminal: undefined }, 0, {
      platform: "win32",
    }],
  ]));

it("raw mode denies only with another sign of a reader", async () => {
  const taken = /^Another program is reading/;
  const setsid = { job: { terminal: undefined, foreground: undefined } };
  await assertFinds("person", "stdio", [
    [{}, RAW, {}],
    [{}, { ...RAW, ...beside("cat", false) }, {}],
    [{}, { ...RAW, ...beside("less", false) }, taken],
    [{}, { ...RAW, ...beside("node other.js", true) }, taken],
    [{}, { ...RAW, job: { foreground: undefined } }, taken],
    [{}, { ...RAW, ...setsid }, taken],
    [{}, { raw: { [OTHER]: true }, job: { stdin: OTHER } }, taken],
    [{}, setsid, { terminal: undefined }],
    [{}, { ...RAW, ...beside("sleep", true), reader: "listener" }, {
      isBeingRead: true,
      terminal: undefined,
    }],
  ]);
  await assertFinds("pipe", "either", [[{}, RAW, taken], [{}, {}, {}]]);
});

it("a variable that may have been inherited is settled by DA1, or else stands", () =>
  assertFinds("person", "stdio", [
    [LEAKED, {}, {}, 1],
    [LEAKED, beside("cat", true), {}, 1],
    ...["HERMES_AGENT", "CODEBUDDY", "IFLOW_CLI", "TABNINE_CLI", "DSH_SHELL"]
      .map((name) => [{ [name]: "1" }, {}, {}, 1]),
    [{ DIRAC_ACTIVE: "true" }, {}, /^DIRAC_ACTIVE/],
    [
      { HERMES_AGENT: "1" },
      under(started("python3 /bin/hermes", OTHER)),
      /\(hermes\)/,
    ],
    [{}, under(started("dsh -a uptime", OTHER)), {}],
    [LEAKED, SILENT, /^CLAUDECODE/, 1],
    [{ ...LEAKED, TERM: "screen" }, {}, /^CLAUDECODE/, 1],
    [{ ...LEAKED, TMUX: "x" }, { tmux: pane(1) }, {}],
    [LEAKED, under(started("claude")), {}],
    [LEAKED, under(started("claude", OTHER)), /coding agent \(claude\)/],
    [LEAKED, NO_JOB, /^CLAUDECODE/],
    [LEAKED, { job: { isWhole: false } }, /^CLAUDECODE/],
    [LEAKED, { job: { foreground: false } }, /^CLAUDECODE/],
    [LEAKED, { reader: "listener" }, /^CLAUDECODE/],
    [{ ...LEAKED, TERM: "dumb" }, {}, /^CLAUDECODE/],
    [{ ...LEAKED, CI: "1" }, {}, /^CLAUDECODE/],
    [{ ...LEAKED, CURSOR_AGENT: "1" }, {}, /^CLAUDECODE/],
  ]));

it("a redirected stream denies, unless the terminal may be opened", async () => {
  await assertFinds("pipe", "stdio", [
    [{ FORCE_TTY: "1" }, {}, /^stdin is not a terminal;/],
  ]);
  for (const [kind, route] of [["pipe", "either"], ["pipe", "terminal"]]) {
    await assertFinds(kind, route, [
      [{}, {}, {}],
      [LEAKED, {}, {}, 1],
      [{}, beside("xargs tool", true), {}],
      [{ TERM: "dumb", INSIDE_EMACS: "28.2,comint" }, {}, { takesDA1: false }],
      [{ TMUX: "x" }, { tmux: pane(0) }, /nobody is at/],
      [{}, { job: { foreground: false } }, /background/],
      [{ FORCE_TTY: "1" }, { job: { foreground: false } }, /background/],
      [{}, { job: { terminal: undefined } }, /no controlling terminal/],
      [{}, NO_JOB, /process table/],
      [{ FORCE_TTY: "1" }, under(started("codex", OTHER)), /codex/],
      [{}, under(started("node /bin/nodemon")), /nodemon/],
      [{}, beside("/usr/bin/less -R", false), /pager/],
      [{ TURBO_HASH: "1" }, {}, /turbo/],
      [{ OR_APP_NAME: "Aider" }, {}, /^OR_APP_NAME/],
      [{ CURSOR_AGENT: "1" }, {}, /^CURSOR_AGENT/],
      [{ CI: "1" }, {}, /^CI/],
      [{ NONINTERACTIVE: "1" }, {}, /^NONINTERACTIVE/],
    ]);
  }
});

it("variables that cannot be read are settled by the terminal's reply", () => {
  const hidden = /^CI cannot be read; grant/;
  const find = async (world, overrides) => {
    const sent = [];
    const host = { ...fakeHost("person", overrides), canRead: () => false };
    const found = await findPerson(host, "stdio", replayedSystem(world, sent));
    return [typeof found === "string" ? found : "asked", sent.length];
  };
  return Promise.all([
    [{ replies: {} }, {}, /^asked$/, 1],
    [{ replies: {} }, { env: { TERM: "tmux-256color" } }, /^asked$/, 1],
    [{}, {}, /^The terminal did not reply, and CI cannot/, 1],
    [{ replies: {} }, { platform: "win32" }, hidden, 0],
    [{ replies: {} }, { env: { TERM: "dumb" } }, hidden, 0],
    [{ replies: {} }, { env: { CLAUDECODE: "1" } }, /^CLAUDECODE shows/, 0],
  ].map(async ([world, overrides, expected, queries]) => {
    const [found, count] = await find(world, overrides);
    assertMatch(found, expected);
    assertEquals(count, queries);
  }));
});
