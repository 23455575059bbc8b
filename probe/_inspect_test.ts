// @ts-nocheck: tests need no annotations
// The probe's reasoning, on worlds that are made up.
import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { withFlags } from "../adapters/mod.ts";
import { fakeHost } from "../testing.ts";
import { OTHER, OURS, replay } from "../tests/support/replay.ts";
import {
  beside,
  pane,
  started,
  under,
  worldWith,
} from "../tests/support/worlds.ts";
import { openTerminal, probe } from "./mod.ts";

const [DA1, COLORS, NAME] = ["\x1b[c", "\x1b]10;?\x07\x1b]11;?\x07", "\x1b[>q"];
const [NOTHING, FIRST, BOTH] = [[], [DA1], [DA1, COLORS + NAME + DA1]];
const WHITE = { text: "rgb:0/0/0", background: "rgb:ffff/ffff/ffff" };

/** Each row is the variables, the world, what is sent, and some fields of `probed`. */
async function assertProbes(rows) {
  for (const [env, world, queries, expected = {}, overrides] of rows) {
    const sent = [];
    const { probed } = await replay(
      fakeHost("person", { env, ...overrides }),
      worldWith(world),
      sent,
    );
    const fields = Object.keys(expected).map((key) => [key, probed[key]]);
    assertEquals(
      [sent, Object.fromEntries(fields)],
      [queries, expected],
      JSON.stringify([env, world]),
    );
  }
}

it("the probe speaks only on its own terminal, in the foreground, with no build or agent", () =>
  assertProbes([
    [{}, {}, BOTH, { attended: true, agent: null, foreground: true }],
    [{}, { replies: undefined }, FIRST, { attended: false }],
    [{ CURSOR_AGENT: "1" }, {}, BOTH],
    [{}, { job: { stdin: OTHER } }, NOTHING, { attended: undefined }],
    [{}, { job: { stdout: OTHER } }, NOTHING],
    [
      {},
      { job: { terminal: undefined, stdin: undefined, stdout: undefined } },
      NOTHING,
    ],
    [{}, { job: { foreground: false } }, NOTHING, { foreground: false }],
    [{}, { job: { foreground: undefined } }, NOTHING],
    [{}, {}, NOTHING, {}, { isTTY: { stdin: false } }],
    [{}, {}, NOTHING, {}, { isTTY: { stdout: false } }],
    [{}, {}, NOTHING, { foreground: true, agent: undefined }, {
      platform: "win32",
    }],
    [{ TERM: "dumb" }, {}, NOTHING],
    [{ TRAVIS: "1", CI: "false", FORCE_TTY: "1" }, {}, NOTHING],
    [{}, under(started("codex")), NOTHING, {
      agent: { name: "codex", sameTerminal: true },
    }],
  ]));

it("it keeps quiet where another reader could take the reply", () =>
  assertProbes([
    [{}, { reader: "stream" }, NOTHING, { attended: undefined }],
    [{}, { raw: { [OURS]: true } }, NOTHING],
    [{}, { raw: { [OURS]: null } }, NOTHING],
    [{}, beside("node other.js", true), NOTHING],
    [{}, beside("less", false), NOTHING],
    [{}, beside("esbuild", false), BOTH],
  ]));

it("it finds the runners that keep the keys, and keeps quiet under those that lose a reply", () =>
  assertProbes([
    [{ TURBO_HASH: "1" }, {}, NOTHING, { runner: "turbo" }],
    [{ TURBO_HASH: "1", TURBO_IS_TUI: "true" }, {}, NOTHING, {
      runner: undefined,
    }],
    [{ NX_STREAM_OUTPUT: "true" }, {}, NOTHING, { runner: undefined }],
    [{ INSIDE_EMACS: "28.2,compile" }, {}, NOTHING],
    ...[["lefthook", "lefthook"], ["tclsh8.6 /bin/unbuffer", "expect"], [
      "script -c x",
      "script",
    ]].flatMap(([line, runner]) => {
      const world = under(started("sh"), started(line, OTHER));
      return [
        [{}, world, NOTHING, { runner }],
        [{}, { ...world, raw: { [OTHER]: true } }, BOTH, { runner: undefined }],
        [{}, under(started(line)), BOTH, { runner: undefined }],
      ];
    }),
    [
      {},
      under(started("xterm", OTHER), started("lefthook", "/dev/pts/3")),
      BOTH,
      { runner: undefined },
    ],
    [
      {},
      under(started("node /a/node_modules/tsx/dist/cli.mjs watch a.ts")),
      NOTHING,
      { runner: "tsx" },
    ],
    [{}, under(started("node /bin/tsx a.ts watch")), BOTH, {
      runner: undefined,
    }],
    [
      {},
      under(started("xterm", OTHER), started("node /bin/tsx watch", OTHER)),
      BOTH,
      { runner: undefined },
    ],
    [{}, under(started("node /bin/nodemon a.js")), NOTHING, {
      runner: undefined,
    }],
  ]));

it("it leaves out each query that the terminal would print, obey or answer late", () =>
  assertProbes([
    [{}, { replies: { attributes: "6" } }, [DA1, COLORS + DA1]],
    [
      { TERMINAL_EMULATOR: "JetBrains-JediTerm", TERM_PROGRAM: "iTerm.app" },
      {},
      [DA1, COLORS + DA1],
    ],
    [{ VTE_VERSION: "5202" }, {}, [DA1, COLORS + DA1]],
    [{ VTE_VERSION: "5400" }, {}, BOTH],
    ...[
      "1;0",
      "61;6;7;14;21;22;23;24;28;32;42",
      "61;1;6;7;21;22;23;24;28;32;42",
    ]
      .map((
        attributes,
      ) => [{}, { replies: { attributes } }, FIRST, { attended: undefined }]),
    ...["61;4;6;7;14;21;22;23;24;28;32;42;52", "61;1;21;22"]
      .map((
        attributes,
      ) => [{}, { replies: { attributes } }, BOTH, { attended: true }]),
    ...["linux", "vt220", "wsvt25"].map((
      TERM,
    ) => [{ TERM }, {}, FIRST, { attended: true }]),
    [{ TERM: "eterm-color" }, {}, NOTHING],
    [{ INSIDE_EMACS: "28.2,comint" }, {}, NOTHING],
    [{ INSIDE_EMACS: "vterm" }, { replies: WHITE }, BOTH, { theme: "light" }],
    [
      { TERM: "xterm-color", PAGER: "cat", COLAB_NOTEBOOK_ID: "x" },
      {},
      NOTHING,
    ],
    [{ MC_SID: "7" }, {}, NOTHING],
  ]));

it("a multiplexer's reply shows nothing, and its client does", () => {
  const tmux = { TMUX: "/x,1,0", TERM: "tmux-256color" };
  const screen = { STY: "7.pts-0.host", TERM: "screen" };
  const inScreen = under(started("SCREEN", null));
  return assertProbes([
    [
      tmux,
      { tmux: pane(1), replies: { ...WHITE, identity: "tmux 3.4" } },
      BOTH,
      { attended: true, theme: "light" },
    ],
    [tmux, { tmux: pane(0) }, NOTHING, { attended: false }],
    [tmux, { tmux: `${pane(0)}pane $2 ${OURS} 1` }, BOTH, { attended: true }],
    [tmux, { tmux: "" }, BOTH, { attended: undefined, emulator: undefined }],
    [
      { TMUX: "x", TERM_PROGRAM: "tmux", VTE_VERSION: "7006" },
      { tmux: "" },
      BOTH,
      {
        attended: true,
        emulator: { name: "vte", version: "0.70.6" },
      },
    ],
    [screen, { ...inScreen, screenMode: 0o140700 }, FIRST, { attended: true }],
    [screen, { ...inScreen, screenMode: 0o140600 }, NOTHING, {
      attended: false,
    }],
    [screen, inScreen, FIRST, { attended: undefined }],
    [
      { STY: "8.x", KITTY_PID: "1" },
      { ...inScreen, screenMode: 0o140600 },
      FIRST,
      {
        attended: true,
        emulator: { name: "kitty" },
      },
    ],
    [{ TERM: "screen-256color" }, {}, FIRST, { attended: undefined }],
    [{ HERDR_ENV: "1" }, { replies: { identity: "libghostty" } }, BOTH, {
      attended: undefined,
      emulator: undefined,
    }],
    [{ ZELLIJ: "0" }, { replies: WHITE }, [DA1, NAME + DA1], {
      attended: undefined,
      theme: undefined,
    }],
    [{}, { replies: { ...WHITE, identity: "Zellij(4301)" } }, BOTH, {
      attended: undefined,
      theme: undefined,
    }],
  ]);
});

it("a fake gives what it was told, also through withFlags, and opens nothing", async () => {
  const probed = { theme: "light", attended: true };
  assertEquals((await probe(fakeHost("person"))).probed, {});
  assertEquals(
    (await probe(withFlags(fakeHost("person", { probed }), []))).probed,
    probed,
  );

  const reasons = [];
  for (const flags of [[], ["--no-input"]]) {
    const host = withFlags(fakeHost("person"), flags);
    assertEquals(
      await openTerminal(host, { onNobody: (reason) => reasons.push(reason) }),
      undefined,
    );
  }
  assertMatch(reasons.join("\n"), /^A fake host.*\n--no-input/);
});

it("a wrong argument is named at once", () => {
  const host = fakeHost("pipe");
  assertThrows(() => probe({ timeout: 5 }), TypeError, "currentHost()");
  assertThrows(() => probe(host, { timeout: "5" }), TypeError, "timeout");
  assertThrows(() => probe(host, { timeout: NaN }), TypeError, "timeout");
  assertThrows(() => probe(host, { quiet: "yes" }), TypeError, "quiet");
  assertThrows(
    () => probe(host, { signal: new AbortController() }),
    TypeError,
    "signal",
  );
  assertThrows(
    () => openTerminal({ onNobody() {} }),
    TypeError,
    "currentHost()",
  );
  assertThrows(
    () => openTerminal(host, { onNobody: "x" }),
    TypeError,
    "onNobody",
  );
});

it("the replies, and tmux of its client, show abilities", () => {
  const client = (features) => `${pane(1)}client $1 ${features}\n`;
  const OLD_CONSOLE = "61;6;7;21;22;23;24;28;32;42";
  return assertProbes([
    [{}, { replies: { attributes: "4;22" } }, BOTH, { abilities: undefined }],
    [{}, { replies: { attributes: "62;4;52" } }, BOTH, {
      abilities: ["sixel", "clipboard"],
    }],
    [{}, { replies: { identity: "xterm.js(6.1.0)" } }, BOTH, {
      abilities: ["truecolor"],
    }],
    [{}, { replies: { attributes: OLD_CONSOLE } }, FIRST, {
      abilities: ["truecolor"],
    }],
    [{}, { replies: { attributes: "1;0" } }, FIRST, { abilities: undefined }],
    [{ WSL_DISTRO_NAME: "x" }, { replies: { attributes: "1;0" } }, FIRST, {
      abilities: ["truecolor"],
    }],
    [
      { TMUX: "x" },
      { tmux: client("RGB,hyperlinks"), replies: { identity: "tmux 3.4" } },
      BOTH,
      { abilities: ["truecolor", "links"] },
    ],
    ...[pane(1), client("RGB"), `${client("hyperlinks")}client $1 RGB\n`].map((
      tmux,
    ) => [{ TMUX: "x" }, { tmux }, BOTH, { abilities: undefined }]),
  ]);
});
