// @ts-nocheck: tests need no annotations
// Each rule of a question, as rows of bytes and times. `assertRows` explains the signs.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import {
  assertRows,
  choices,
  CHOOSE,
  CONFIRM,
  LIST,
  REPLY,
  typed,
} from "../../tests/support/machines.ts";
import { choiceMachine } from "./_choice.ts";
import { oneOf, yesOrNo } from "./_wording.ts";

const ANSWERING = { replyAt: 10 };
const NO_DA1 = { takesDA1: false, until: 9000 };
const [YES, NO, DENY] = ["yes\n=yes", "no\n=no", "deny\n=deny"];
const [AGAIN, SOON, MISSED] = ["\n!Q", "\n<Q", "\n!_Q"];
const hidden = (count) => "?".repeat(count);

/** Rows for each text, typed key by key and all at once. */
const both = (texts, expected) =>
  texts.flatMap((text) => [[[[500, text]], expected], [typed(text), expected]]);

it("a key, that key again, or its word answers, alone or with its Enter", () => {
  assertRows(CONFIRM, ANSWERING, [
    ...both(["y", "Y", "yes", "YeS", "yy", "yyyyy", "y ", "ｙ", "ｙｅｓ"], YES),
    ...both(["y\r", "y\n", "yes\r", "y\u3000"], YES),
    [typed(" y"), `?~${YES}`],
    [[[500, "y\r\n"]], YES],
    [[[500, "y\r"], [510, "\n"]], YES],
    ...both(["n", "No\r", "nn", "\x1b", "\x1b\x1b", "\x1b\n", "\x04"], NO),
  ]);
  assertRows(CHOOSE, ANSWERING, [
    ...both(["1", "１", "11", "1\n"], "a\n=a"),
    ...both(["9\r"], "i\n=i"),
    ...both(["d", "dd", "n", "no\r", "deny", "\x1b", "\x04"], DENY),
  ]);
});

it("Backspace takes a character back, and Ctrl+U all", () =>
  assertRows(CONFIRM, ANSWERING, [
    [typed("t\x7fy"), `?~${YES}`],
    [typed("漢😀\b\by"), `??~~${YES}`],
    [typed("why\x15y"), `???~~~${YES}`],
    [typed("y\x7f"), "yes\nQ"],
    [typed("y\x7fn"), `yes\nQ${NO}`],
    [typed("yx\x7f"), `yes\nQ??~~${YES}`],
    [typed("\x7f\x7fy"), YES],
    [[[500, "yeX"], [600, "\x7f"]], `???~~~ye${MISSED}`],
  ]));

it("what was waiting begins the line, unless it is an answer or one key", () => {
  for (const setting of [ANSWERING, NO_DA1]) {
    assertRows(CONFIRM, setting, [
      ...[
        ...["\r", "\x1b", "xxxxxxx", "ls\x15", "ls\r"].map((
          text,
        ) => [text, ""]),
        ...[["y", "\n«Q"], ["yes", "\n«Q"], ["y\r", "«Q"]],
      ].flatMap(([text, told]) => [
        [[[-1, text]], told],
        [[[-1, text], [420, "y"]], told + YES],
      ]),
      [[[-1, "apt upgrade -"], [2900, "y"]], hidden(14) + SOON],
      [[[-1, "ls\rgit -"], [900, "y\r"]], hidden(6) + SOON],
      [[[-1, "git\x1b-"], [900, "y"]], hidden(5) + SOON],
      [[[-1, "npm i"], [3500, "y"]], hidden(5) + SOON + YES],
      [[[-1, "ls"], ...typed("\x7f\x7fy")], `??~~${YES}`],
      [[[-1, "y\ny\n"], [10, "y\n"]], `«Q??${SOON}`],
      // A key that is held down, with and without its first delay.
      [
        [[-1, "y"], ...typed("y".repeat(9), 30, 30)],
        `\n«Qy~${hidden(9)}${SOON}`,
      ],
      [
        [[-1, "y"], ...typed("y".repeat(9), 660, 30)],
        `\n«Qyes\nQ${hidden(9)}${SOON}`,
      ],
    ]);
  }
});

it("an answer ends 750 ms after its last key, or 20 ms after Enter", () =>
  assertRows(CONFIRM, ANSWERING, [
    [[[500, "y"]], YES, 1250],
    [[[500, "y"], [1240, "\r"]], YES, 1260],
    [[[500, "n"], [1100, "\r"]], NO, 1120],
    [[[500, "y"], [1240, "x"]], `yes\nQ??${MISSED}`],
    [[[500, "y"], [1260, "x"]], YES, 1250],
    [[[500, "y\r"], [530, "x"]], YES, 520],
  ]));

it("a line that is no answer shows one ? a character, and none if it comes with its Enter", () => {
  assertRows(CONFIRM, ANSWERING, [
    ...["u", "н", "1", "d", "ý"].map((key) => [typed(key), `?${AGAIN}`]),
    [typed("\r"), AGAIN],
    [typed("hunter2\r"), hidden(7) + AGAIN],
    [[[500, "hunter2\n"]], AGAIN],
    [typed("yarn"), `yes\nQ????${MISSED}`],
    [typed("ye"), "yes\n!_Q"],
    [[[500, "ye"]], `ye${MISSED}`],
    [typed("yyyyyy"), `yes\nQ${hidden(6)}${MISSED}`],
    [[[500, "x".repeat(200_000)], [4000, "y"]], hidden(64) + AGAIN + YES],
  ]);
  assertRows(CHOOSE, ANSWERING, [
    [typed("0"), `?${AGAIN}`],
    [typed("12"), `a\nQ??${MISSED}`],
    [typed("dev"), `deny\nQ???${MISSED}`],
  ]);
});

it("a spoiled line ends at Enter, 750 ms after one key, or 3 seconds after its last new key", () =>
  assertRows(CONFIRM, ANSWERING, [
    [[...typed("why\r"), [1300, "y"]], `???${AGAIN}${YES}`],
    [[[500, "н"], [1500, "y"]], `?${AGAIN}${YES}`],
    [[[500, "x"], [1240, "y"]], `??${AGAIN}`],
    [[[500, "ls -"], [3490, "y"]], hidden(5) + AGAIN],
    [[[500, "ls -"], [3510, "y"]], hidden(4) + AGAIN + YES],
    // Whoever keeps giving an answer gets through.
    [[[500, "tu"], ...typed("yyyyy", 1400, 900)], hidden(6) + AGAIN + YES],
    [
      [[500, "tu"], ...[1500, 3000, 5000].flatMap((at) => typed("yes", at))],
      hidden(8) + AGAIN + YES,
    ],
    [typed("x".repeat(30), 500, 200), hidden(30) + AGAIN],
  ]));

it("in confirm, a line that starts with n denies, and is read to its end", () =>
  assertRows(CONFIRM, ANSWERING, [
    [[...typed("ngit "), ...typed("rm x\r", 3500)], NO, 4000],
    [typed("nyes"), NO, 3860],
    [typed("n\x7fy"), `no\nQ${YES}`],
    [[[100, "n"]], NO],
  ]));

it("a line that begins within 400 ms of the question, the reply or a dropped line may only deny", () => {
  assertRows(CONFIRM, NO_DA1, [
    [[[400, "y"]], `y${SOON}`],
    [[[410, "y"]], YES],
    [typed("yes\r", 100), `yes${SOON}`],
    [typed("yyy", 100, 1000), `y${SOON}${YES}`],
    [typed("y\ry\ry\r", 100, 150), `y${SOON}`.repeat(2) + YES],
    [[[500, "x\r"], [800, "y"]], `${AGAIN}y${SOON}`],
    [[[100, "\x04"]], NO],
    [[[100, "y\r"]], YES],
    [[[500, "x\r"], [550, "y\r"]], AGAIN + YES],
    // This may be the end of the word that was waiting.
    [[[-1, "m"], [100, "y\r"]], SOON],
  ]);
  assertRows(CONFIRM, { replyAt: 300 }, [
    [[[650, "y"]], `y${SOON}`],
    // The link has joined these.
    [[[330, "y\r"]], SOON],
    // A dropped Enter starts no new wait.
    [[[500, "\r"], [750, "y"]], AGAIN + YES],
    [[[750, "y"]], YES],
  ]);
  assertRows(CHOOSE, NO_DA1, [[[[100, "d"]], DENY], [
    [[100, "2"]],
    `2${SOON}`,
  ]]);
  assertRows(CONFIRM, { ...NO_DA1, isScripted: true }, [[[[10, "y"]], YES]]);
});

it("Enter alone gives the default, unless it is early, held or a command's own", () => {
  assertRows(yesOrNo("Go?", true), ANSWERING, [
    [[[420, "\r"]], YES],
    [[[420, "\r\n"]], YES],
    [typed("n\r"), NO],
    [typed("x\x7f\r"), `?~${YES}`],
    [typed(" \r"), `?${AGAIN}`],
    [[[100, "\r"]], SOON],
    [[[100, "\r"], [1200, "\r"]], SOON + YES],
    [typed("\r\r\r", 100, 250), SOON + SOON + YES, 700],
    [typed("\r".repeat(30), 500, 30), `yes\nQ${MISSED}`],
    [[[-1, "\r"], [500, "\r"]], `«Q${YES}`],
    [[[-1, "ls\r"], [900, "\r"]], SOON],
    [[[500, "x\r"], [1400, "\r"]], AGAIN + SOON],
    [[[500, "ls"], [6000, "\r"], [7100, "\r"]], `??${AGAIN}\n>Q${YES}`],
    [[[-1, "y"], [3000, "\r"]], "\n«Q\n>Q"],
    [[[500, "\x1b[200~\r\x1b[201~"]], MISSED],
  ]);
  assertRows(yesOrNo("Go?", false), ANSWERING, [
    [typed("\r"), NO],
    [typed("y"), YES],
  ]);
  assertRows(oneOf("?", choices("ab"), "b"), NO_DA1, [[typed("\r"), "b\n=b"]]);
  assertRows(oneOf("?", choices("abcdefghij"), "j"), NO_DA1, [
    [typed("1\x7f\r"), "1~j\n=j"],
  ]);
  assertRows(yesOrNo("Go?", true), {}, [[[], "\n=silence"]]);
});

it("Esc and Ctrl+D deny anywhere in a line, and cannot be erased", () => {
  assertRows(CONFIRM, ANSWERING, [
    ...["y\x1bn", "y\x1b", "y\x04", "y\x04\x7f", "y\x04\x15y\r"]
      .map((keys) => [typed(keys), `yes\nQ${NO}`]),
    [[[500, "y"], [1200, "\x1b"]], `yes\nQ${NO}`],
    [typed("ls\x1b"), `??~~${NO}`],
  ]);
  assertRows(CHOOSE, ANSWERING, [[typed("2\x1bd"), `b\nQ${DENY}`]]);
});

it("a key with no character is one wrong character, and takes an approval back", () => {
  for (
    const key of [
      ...["\x1b[3~", "\x1b[A", "\x1b[1;2A", "\x1bO2P", "\x1b[[A", "\x1b\x1b[A"],
      ...["\x1by", "\x1b\x7f", "\x1b[121;3u", "\x1b[57376u", "\x17", "\t"],
      // These are only begun.
      ...["\x1b[", "\x1b_", "\x1bO"],
    ]
  ) {
    assertRows(CONFIRM, ANSWERING, [
      [[[500, "y"], [1200, key]], `yes\nQ??${AGAIN}`],
      [[[500, key], [1000, "\x7f"], [1100, "y"]], `?~${YES}`],
    ]);
  }
});

it("a report neither answers nor spoils an answer", () => {
  for (
    const report of [
      ...["\x1b[I", "\x1b[O", "\x1b[<0;1;1M", "\x1b[M yy", "\x1b[M#1n"],
      ...["\x1b[32;1;1M", "\x1b[3;1R", "\x1b[0n", "\x1b[8;24;80t", REPLY],
      ...["\x1b[?2026;2$y", "\x1b]11;rgb:1/2/3\x07", "\x1bP>|tmux 3.4\x1b\\"],
      ...[
        "\x1b_Gi=1;OK\x1b\\",
        "\x1b[121;1:3u",
        "\x1b[1;1:3A",
        "\x1b[57441;2u",
      ],
    ]
  ) {
    assertRows(CONFIRM, ANSWERING, [
      [[[500, report]], ""],
      [typed(report, 500, 100), ""],
      [[[500, `${report}y`]], YES],
      [[[500, "y"], [600, report]], YES, 1250],
    ]);
  }
  assertRows(CONFIRM, ANSWERING, [
    [[[500, Uint8Array.of(0x1b, 0x5b, 0x4d, 0x20, 0xe0, 0xa1, 0x79)]], YES],
  ]);
});

it("kitty's keyboard protocol and a keypad are read as the keys that they stand for", () => {
  const press = (...codes) => typed(codes.map((code) => `\x1b[${code}u`));
  assertRows(CONFIRM, ANSWERING, [
    [press(121, "121;1:3", 13), YES, 760],
    [press("57441;2", "121:89;2"), YES],
    [press(116, 127, "121;129"), `?~${YES}`],
    [press(121, 27), `yes\nQ${NO}`],
    [press("100;5"), NO],
    [press(121, "99;5"), "yes\n=SIGINT"],
    [press("122;69"), "=SIGTSTP"],
    [typed(["y", "\x1b[27;5;99~"]), "yes\n=SIGINT"],
    [press(99_999_999), `?${AGAIN}`],
  ]);
  assertRows(CHOOSE, ANSWERING, [
    [typed(["\x1bOq", "\x1bOM"]), "a\n=a", 640],
    [press(57401, 57414), "b\n=b", 640],
  ]);
});

it("a sequence or a paste that never ends locks nobody out", () =>
  assertRows(CONFIRM, ANSWERING, [
    [[[500, "\x1b_a"], ...typed("yyyy", 1500, 1000)], `?${AGAIN}${YES}`],
    [[[500, "\x1b]11;"], [1000, "\r"], [2000, "y"]], AGAIN + YES],
    [[[500, "\x1b[200~"], [4000, "y"]], YES],
  ]));

it("only full-width ASCII stands for ASCII", () => {
  const rows = (keys) => [...keys].map((key) => [typed(key), `?${AGAIN}`]);
  assertRows(CHOOSE, ANSWERING, rows("²₂②¹"));
  assertRows(CONFIRM, ANSWERING, rows("ʸⓨ𝐲"));
});

it("a paste does not approve", () =>
  assertRows(CONFIRM, ANSWERING, [
    ...["y\ny\n", "y\r\r", "y\nn", "\x1b[200~y\r\x1b[201~"]
      .map((text) => [[[500, text]], MISSED]),
    [[[500, "\ny"]], `?${MISSED}`],
    [[[500, "\x1b[200~y\x1b[201~"]], `?${MISSED}`],
    [[[500, "\x1b[200~x\x7fy\x1b[201~"]], `???${AGAIN}`],
    [[[500, "y\r"], [510, "x"]], "yes\nQ\n!_Q"],
    [[[500, "a\nb\n"], [580, "y\n"]], MISSED],
  ]));

it("each line that is dropped gets its message", () =>
  assertRows(CONFIRM, ANSWERING, [
    [typed("\r\r\r", 500, 150), AGAIN.repeat(3)],
    [typed("\rx\r", 500, 450), `${AGAIN}?${AGAIN}`],
  ]));

it("keys that come before the reply to DA1 may only deny", () => {
  assertRows(CONFIRM, { replyAt: 900 }, [
    [[[500, "y"]], `y${SOON}`],
    [[[500, "y\r"]], SOON],
    [[[500, "n"]], NO],
    [[[500, "y"], [1400, "y"]], `y${SOON}${YES}`],
    [[[-1, REPLY], [500, "y\r"]], SOON],
  ]);
  assertRows(CONFIRM, { replyAt: 2300 }, [
    [[[1900, "y"]], `yes\nQy${SOON}`],
    [[[1900, "n"]], NO],
  ]);
});

it("with no reply in 2 seconds, the keys that came count", () =>
  assertRows(CONFIRM, { until: 9000 }, [
    [[[100, "y\n"]], YES, 2000],
    [[[500, "y"]], YES, 2000],
    [[[100, "y"]], SOON],
    [[[500, "y"], [1500, "\r"]], YES, 2000],
    [[[100, "y\r"], [1200, "\r"]], `${YES}|\n`],
    [[[100, "n\r"], ...typed("bob\ry", 300)], `${NO}|bob\ny`],
    [[[100, "y\r"], [1200, "\x1b"]], NO],
    [[[100, "x\r"], [1200, "y\r"]], AGAIN + YES],
    [[[500, "y"], [1500, "n"]], `??${MISSED}`],
    [[[500, "n"], [1500, "y"]], NO],
    [[[500, "x\r"]], AGAIN],
    [[[3000, "1;2cy\n"]], YES],
    [[[3000, "1;2c1;2cy1;2c\r"]], YES],
    [[[5000, "y\n"]], YES, 5020],
  ]));

it("where the keys may be piped text, only the reply lets them count", () => {
  const lines = typed(Array(40).fill("y\n"), 500, 500);
  assertRows(CONFIRM, {}, [[[[-1, "y\n"], ...lines], "«Q\n=silence", 10_000]]);
  assertRows(CONFIRM, { mayBePiped: true }, [
    [lines, "\n=silence"],
    [[[8000, "y\n"]], "\n=silence"],
    [[[9990, "y"]], "\n=silence"],
  ]);
  assertRows(CONFIRM, { replyAt: 3000, mayBePiped: true }, [
    [[[-1, "\r"], [3500, "y"]], YES],
  ]);
});

it("in a long list, digits are echoed and a number needs Enter", () =>
  assertRows(LIST, ANSWERING, [
    [typed("11\r"), "11 k\n=k"],
    [[[500, "11\n"]], "k\n=k"],
    [typed("１２\r"), "12 l\n=l"],
    [typed("11\r", 500, 4000), "11 k\n=k"],
    [typed("1"), "1"],
    [typed("13\x7f2\r"), "13~2 l\n=l"],
    [typed(["13", "\x7f2\r"]), "13~2 l\n=l"],
    [typed("13\r"), `13${AGAIN}`],
    [typed("1x"), `1~??${MISSED}`],
    [typed("\r"), AGAIN],
    ...["d", "n", "\x1b"].map((key) => [typed(key), DENY]),
    ...["1\x1b", "1d"].map((keys) => [typed(keys, 500, 2000), `1 ${DENY}`]),
  ]));

it("10 seconds with no sign of a person deny, and a person has no time limit", () => {
  assertRows(CONFIRM, {}, [
    [[], "\n=silence", 10_000],
    [[[500, "\x1b[I"]], "\n=silence"],
    [[[3000, "a\nb\n"]], `${AGAIN}\n=silence`],
    [[[3000, "\x1b[200~a\x1b[201~"]], `?${AGAIN}\n=silence`],
    [typed(Array(1400).fill("y\ny\n"), 10, 10), "\n=silence", 10_000],
    [typed("x".repeat(1400), 10, 10), `${hidden(64)}\n=silence`, 10_000],
    [[[9950, "y"]], YES],
    [[[3000, "x"], [14_000, "y"]], `?${AGAIN}${YES}`],
    [[[3000, "\r"], [14_000, "y"]], AGAIN + YES],
  ]);
  assertRows(CONFIRM, ANSWERING, [[[[14_000, "y"]], YES]]);
});

it("a question that sent no DA1 gives the hint once, and waits on", () =>
  assertRows(CONFIRM, { takesDA1: false, until: 40_000 }, [
    [[[35_000, "y"]], `\nStill waiting for an answer. Pass --yes.\nQ${YES}`],
    [[[500, "\r"]], AGAIN],
  ]));

it("a signal key acts whenever it comes", () =>
  assertRows(CONFIRM, {}, [
    [[[-1, "x\x03"]], "=SIGINT"],
    [[[100, "y\x03"]], "=SIGINT", 100],
    [[[100, "\x1b[200~\x1a"]], "=SIGTSTP"],
  ]));

it("on Windows only Ctrl+C is a signal, and the other two keys do nothing", () =>
  assertRows(CONFIRM, { ...NO_DA1, isWindows: true }, [
    ...["\x1a", "\x1c", "\x1b[122;5u"].map((
      key,
    ) => [typed(["y", key, "\r"]), YES]),
    [[[-1, "\x1a"], [500, "y"]], YES],
    [[[500, "\x1a\x03"]], "=SIGINT"],
  ]));

it("a read that comes late makes up no pause and no reading time", () => {
  const bytes = (text) => new TextEncoder().encode(text);
  const { begin, advance } = choiceMachine(CONFIRM, {});
  for (const waiting of ["prett", ""]) {
    const state = begin({ takesDA1: false }, bytes(waiting), 0);
    advance(state, bytes("y"), 5000);
    advance(state, bytes(""), 9000);
    const { outcome, output } = state;
    assertEquals([outcome, output.includes("too soon")], [undefined, true]);
  }
});
