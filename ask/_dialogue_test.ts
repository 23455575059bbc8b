// @ts-nocheck: tests need no annotations
// Each rule of _dialogue.ts, as rows of bytes and times.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import {
  CHOOSE,
  CONFIRM,
  LIST,
  play,
  REPLY,
  SPACE,
  typed,
} from "../tests/support/dialogue.ts";
import { advance, begin } from "./_dialogue.ts";

/**
 * Each row is what comes, as `[ms after the question, bytes]`, and then what must be on
 * the screen after the question. `?` is the question again, and `!` the line before it.
 * A row that ends is marked `=ANSWER`. Its third field may hold a range for the time.
 */
function assertRows(question, setting, rows) {
  for (const [arrivals, expected, [from, to] = [0, Infinity]] of rows) {
    const { screen, endedAt = from } = play(question, arrivals, setting);
    const row = JSON.stringify(arrivals).slice(0, 200);
    assertEquals(screen, expected, row);
    assert(from <= endedAt && endedAt <= to, `${row} ended at ${endedAt}`);
  }
}

const ANSWERING = { replyAt: 10 };
const NO_DA1 = { sendsDA1: false, until: 9000 };
const [YES, NO, AGAIN] = ["yes\n=yes", "no\n=no", "\n!?"];

it("a key, that key again, or its word answers, alone or with its Enter", () => {
  const rows = (texts, expected) =>
    texts.flatMap((
      text,
    ) => [[[[100, text]], expected], [typed(text), expected]]);
  assertRows(CONFIRM, ANSWERING, [
    ...rows(
      ["y", "Y", "yes", "YeS", "yy", "yyyyy", "y ", " y", "ｙ", "ｙｅｓ"],
      YES,
    ),
    ...rows(["y\r", "y\n", "yes\r"], YES),
    [[[100, "y\r\n"]], YES],
    [[[100, "y\r"], [110, "\n"]], YES],
    ...rows(["n", "No\r", "nn", "\x1b", "\x1b\x1b", "\x1b\n", "\x04"], NO),
  ]);
  assertRows(CHOOSE, ANSWERING, [
    ...rows(["1", "１", "11", "1\n"], "a\n=a"),
    ...rows(["9\r"], "i\n=i"),
    ...rows(["d", "dd", "n", "no\r", "deny", "\x1b", "\x04"], "deny\n=deny"),
  ]);
});

it("an entry ends 750 ms after its last key, or 20 ms after Enter", () =>
  assertRows(CONFIRM, ANSWERING, [
    [[[100, "y"]], YES, [850, 850]],
    [[[100, "y"], [840, "\r"]], YES, [860, 860]],
    [[[100, "n"], [700, "\r"]], NO, [720, 720]],
    [[[100, "y"], [840, "x"]], "yes\n!?"],
    [[[100, "y"], [860, "x"]], YES, [850, 850]],
    [[[100, "y\r"], [130, "x"]], YES, [120, 120]],
  ]));

it("a paste is no answer", () =>
  assertRows(CONFIRM, ANSWERING, [
    ...["y\ny\n", "y\r\r", "\ny", "y\nn", "n\nn\n", `y${" ".repeat(80)}x`]
      .map((text) => [[[100, text]], AGAIN]),
    [[[100, "y\r"], [110, "x"]], "yes\n!?"],
    [[[100, "a\nb\n"], [180, "y\n"]], AGAIN],
    ...["y", "n", "y\r"].map((
      text,
    ) => [[[100, `\x1b[200~${text}\x1b[201~`]], AGAIN]),
    [
      [[100, "\x1b[200~"], [2000, "y"], [4000, "\x1b[201~"], [6000, "y"]],
      `${AGAIN.repeat(3)}${YES}`,
    ],
  ]));

it("an escape sequence neither answers nor spoils an answer", () => {
  for (
    const sequence of [
      ...[
        "\x1b[A",
        "\x1b[1;2A",
        "\x1bOy",
        "\x1bOM",
        "\x1bO2P",
        "\x1by",
        "\x1b[[A",
      ],
      ...[
        "\x1b[I",
        "\x1b[O",
        "\x1b[<0;1;1M",
        "\x1b[M yy",
        "\x1b[M#1n",
        "\x1b[3;1R",
      ],
      ...[
        REPLY,
        "\x1b[?2026;2$y",
        "\x1b]11;rgb:1/2/3\x07",
        "\x1bP>|tmux 3.4\x1b\\",
      ],
      "\x1b_Gi=1;OK\x1b\\",
    ]
  ) {
    assertRows(CONFIRM, ANSWERING, [
      [[[100, sequence]], ""],
      [typed(sequence, 100, 100), ""],
      [[[100, `${sequence}y`]], YES],
      [[[100, "y"], [200, sequence]], YES, [850, 850]],
    ]);
  }
  assertRows(CONFIRM, ANSWERING, [
    [[[100, Uint8Array.of(0x1b, 0x5b, 0x4d, 0x20, 0xe0, 0xa1, 0x79)]], YES],
    [[[100, "\x1b\x1b[Ay"]], YES],
    // A sequence that never ends locks nobody out.
    [[[100, "\x1b]11;"], [1000, "\r"], [2000, "y"]], AGAIN + YES],
  ]);
});

it("what is no answer gets a reply, and takes back a word that was shown", () => {
  assertRows(CONFIRM, ANSWERING, [
    ...["\r", "u", "н", "why", "1", "d", "ý"].map((
      text,
    ) => [typed(text), AGAIN]),
    ...["yarn", "ye", "yn", "yyyyyy"].map((text) => [typed(text), "yes\n!?"]),
    [[[100, "y"], [700, "\x1b"]], "yes\n!?"],
    [typed("nyes"), NO],
    [typed("why\ry"), AGAIN + YES],
    [[[100, "x".repeat(200_000)], [1000, "y"]], AGAIN + YES],
  ]);
  assertRows(CHOOSE, ANSWERING, [
    ...["0", "y", "yes"].map((text) => [typed(text), AGAIN]),
    [typed("12"), "a\n!?"],
    [typed("dev"), "deny\n!?"],
  ]);
});

it("the reply comes at most once a second, but at once after a word", () =>
  assertRows(CONFIRM, { ...ANSWERING, until: 1100 }, [
    [typed("\r\r\r\r\r"), AGAIN],
    [[[20, "\r"], [200, "\r"]], AGAIN + AGAIN],
    [typed("\ryx\r"), `${AGAIN}yes\n!?`],
  ]));

it("keys that were waiting are dropped, and so are those that follow within 400 ms", () => {
  for (const setting of [ANSWERING, NO_DA1]) {
    assertRows(CONFIRM, setting, [
      ...["y", "y\r", "\r", "\x1b", "n"].map((text) => [[[-1, text]], ""]),
      [[[-1, "prett"], [390, "y"]], "\n<?"],
      [[[-1, "pret"], [390, "t"], [780, "y"], [800, "\r"]], "\n<?"],
      [[[-1, "y"], [410, "y"]], YES],
      [[[-1, "ls\r"], [50, "y"]], YES],
      [[[-1, "y\ny\n"], [10, "y\n"]], "\n<?"],
      // A key that is held down, with and without its first delay.
      [[[-1, "y"], ...typed("y".repeat(60), 30, 30)], "\n<?"],
      [[[-1, "y"], ...typed("y".repeat(20), 660, 30)], "yes\n!?"],
    ]);
  }
});

it("keys are held until the reply to DA1, which drops them", () => {
  assertRows(CONFIRM, { replyAt: 300 }, [
    [[[100, "y"]], "\n<?"],
    [[[100, "y\r"]], "\n<?"],
    [[[100, "n"]], "\n<?"],
    [[[100, "y"], [400, "y"]], "\n<?"],
    [[[100, "y"], [1000, "y"]], `\n<?${YES}`],
    [[[310, "y"]], YES],
  ]);
  // A late reply takes back a word, but for `no`.
  assertRows(CONFIRM, { replyAt: 2300 }, [
    [[[1900, "y"]], "yes\n<?"],
    [[[1900, "n"]], NO],
  ]);
  // A reply that was waiting is to an earlier query.
  assertRows(CONFIRM, { replyAt: 300 }, [[[[-1, REPLY], [100, "y"]], "\n<?"]]);
});

it("with no reply in 2 seconds, the held keys count", () =>
  assertRows(CONFIRM, { until: 9000 }, [
    [[[100, "y\n"]], YES, [2000, 2000]],
    [[[100, "y"]], YES, [2750, 2750]],
    [[[100, "y"], [1200, "\r"]], YES, [2000, 2000]],
    [[[100, "x\r"], [1200, "y\r"]], YES],
    [[[100, "y"], [1200, "n"]], NO],
    [[[100, "n"], [1200, "y"]], NO],
    [[[100, "x\r"]], AGAIN],
    [[[3000, "1;2cy\n"]], YES],
    [[[5000, "y\n"]], YES, [5020, 5020]],
  ]));

it("after an Enter that was waiting, only the reply lets keys count", () => {
  const lines = typed(Array(40).fill("y\n"), 500, 500);
  assertRows(CONFIRM, {}, [[[[-1, "y\n"], ...lines], "\n=silence", [
    10_000,
    10_000,
  ]]]);
  assertRows(CONFIRM, { mayBePiped: true }, [[lines, "\n=silence"]]);
  assertRows(CONFIRM, { replyAt: 3000 }, [[[[-1, "\r"], [3500, "y"]], YES]]);
});

it("in a long list, digits are echoed and a number needs Enter", () =>
  assertRows(LIST, ANSWERING, [
    [typed("11\r"), "11 k\n=k"],
    [[[100, "11\n"]], "11 k\n=k"],
    [typed("１２\r"), "12 l\n=l"],
    [typed("11\r", 100, 3000), "11 k\n=k"],
    [typed("1"), "1"],
    [typed("13\x7f2\r"), "13\b \b2 l\n=l"],
    [typed("\x7f１\b2\r"), "1\b \b2 b\n=b"],
    [typed("13\r"), `13${AGAIN}`],
    [typed("1x"), `1${AGAIN}`],
    [typed("\r"), AGAIN],
    ...["d", "n", "\x1b"].map((key) => [typed(key), "deny\n=deny"]),
    [typed("1\x1b", 100, 2000), "1 deny\n=deny"],
  ]));

it("10 seconds with no sign of a person deny, and a person has no time limit", () => {
  assertRows(CONFIRM, {}, [
    [[], "\n=silence", [10_000, 10_000]],
    [[[100, "\x1b[I"]], "\n=silence"],
    [typed(Array(1400).fill("y\ny\n"), 10, 10), "\n=silence", [10_000, 10_000]],
    [typed("x".repeat(1400), 10, 10), "\n=silence", [10_000, 10_000]],
    [[[9900, "y"]], YES],
    [[[3000, "x"], [14_000, "y"]], AGAIN + YES],
    [[[3000, "\r"], [14_000, "y"]], AGAIN + YES],
  ]);
  assertRows(CONFIRM, ANSWERING, [[[[14_000, "y"]], YES]]);
});

it("a question that sent no DA1 gives the hint once, and waits on", () =>
  assertRows(CONFIRM, { sendsDA1: false, until: 40_000 }, [
    [[[35_000, "y"]], `\nStill waiting for an answer. Pass --yes.\n?${YES}`],
    [[[100, "\r"]], AGAIN],
  ]));

it("a signal key acts whenever it comes", () =>
  assertRows(CONFIRM, {}, [
    [[[-1, "x\x03"]], "=SIGINT"],
    [[[100, "y\x03"]], "=SIGINT", [100, 100]],
    [[[100, "\x1b[200~\x1a"]], "=SIGTSTP"],
  ]));

it("a read that comes late makes up no pause", () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const start = begin(
    { question: CONFIRM, sendsDA1: false },
    bytes("prett"),
    0,
  );
  const { outcome, output } = advance(
    advance(start, bytes("y"), 5000),
    bytes(""),
    6000,
  );
  assertEquals([outcome, output.includes("was ignored")], [undefined, true]);
});

it("the wait before a prompt ends at the reply, once the keyboard is quiet", () => {
  assertRows(SPACE, { replyAt: 300 }, [
    [[], "=", [300, 300]],
    [[[-1, "\r"]], "=", [400, 400]],
    [typed("\r".repeat(30), 10, 30), "=", [1280, 1280]],
    [typed("x".repeat(30), 100, 100), "=", [3400, 3400]],
  ]);
  assertRows(SPACE, NO_DA1, [[[], "=", [0, 10]], [[[-1, "y"]], "=", [
    400,
    400,
  ]]]);
});

it("with no reply it asks for Space, and only Space ends the wait", () => {
  assertRows(SPACE, {}, [
    [[], "?\n=silence", [10_000, 10_000]],
    [[[1000, " "]], "?\n=silence"],
    [[[2100, " "]], "?\n=", [2850, 2850]],
    [[[2100, " \n"]], "?\n=", [2850, 2850]],
    [typed(" \r\r", 2100, 500), "?\n=", [3850, 3850]],
    [[[2100, "\r"], [4000, "y"], [6000, "\x1b"]], `?${AGAIN.repeat(3)}`],
    [[[-1, "\r"], [2100, " "]], "?\n="],
    [[[-1, "y\n"], [3000, "y\n"]], `?${AGAIN}\n=silence`],
  ]);
  assertRows(SPACE, { replyAt: 2500 }, [[[], "?"], [[[14_000, " "]], "?\n="]]);
});
