// @ts-nocheck: tests need no annotations
// Each rule of `text`, as rows of bytes and times. `assertRows` explains the signs.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import {
  assertRows,
  line,
  machineOf,
  play,
  typed,
} from "../../tests/support/machines.ts";
import { anyLine } from "./_wording.ts";

const ANSWERING = { replyAt: 10 };
const [AGAIN, SOON, LATE, LINES] = ["\n!_Q", "\n<Q", "\n>Q", "\n+_Q"];
const [START, END] = ["\x1b[200~", "\x1b[201~"];
const pasted = (text) => START + text + END;

it("the question names its default, unless that is a secret", () => {
  assertEquals(
    [
      line(),
      line("a\x1b"),
      line("hunter2", { echo: "stars" }),
      line("", { echo: "nothing", screen: "dumb" }),
    ].map(({ text }) => text),
    [
      "Name? ",
      "Name? (Enter for a\\x1b) ",
      "Name? (hidden, Enter for the default) ",
      "Name? (hidden)\nPassword: ",
    ],
  );
  const message = "\x1b[31mNo\x1b[2J\n";
  assertEquals(anyLine("?", "", { message }).notice, "No\\x1b[2J\n");
});

it("any line is taken at Enter, as it was typed", () =>
  assertRows(line(), ANSWERING, [
    [typed("n Ｙ²\t\r", 100), "n Ｙ² \n=n Ｙ²\t"],
    [typed(" a \r"), " a \n= a "],
    [typed("ab\r", 500, 5000), "ab\n=ab"],
    [typed("ab"), "ab"],
    [[[500, "1;2c\r"]], "1;2c\n=1;2c"],
  ]));

it("a key in kitty's protocol types the text that it carries", () => {
  const press = (...fields) =>
    typed([...fields.map((one) => `\x1b[${one}u`), "\r"]);
  assertRows(line(), ANSWERING, [
    [press("50;2;64", "101;;233", "113;7;64"), "@é@\n=@é@"],
    [press("0;;114:101:112:108:121"), "reply\n=reply"],
    [press("97;1:1;97", "97;1:3;97"), "a\n=a"],
    [press("97;;3", "98;;9999999", "99;;"), "abc\n=abc"],
  ]);
});

it("an unfinished line that was waiting starts the answer, and nothing else does", () => {
  assertRows(line("app"), ANSWERING, [
    [[[-1, "prod"], ...typed("-eu\r")], "prod-eu\n=prod-eu"],
    [[[-1, "prod"], [20, "\r"]], "prod\n=prod"],
    [[[-1, "px\x7f"], ...typed("rod\r", 20)], "prod\n=prod"],
    [[[-1, "a \x1b"], [500, "b\r"]], "a b\n=a b"],
    ...["  ", "\x1b", "\x04", "\x1b[A "].map((impatience) => [
      [[-1, impatience], [500, "\r"]],
      "app\n=app",
    ]),
  ]);
  // The terminal has echoed those keys.
  assertRows(line("", { screen: "rich" }), ANSWERING, [
    [[[-1, "ab"]], "^Qab"],
    [[[100, "ab"]], "ab"],
  ]);
});

it("Enter alone gives the default or nothing, once the question could be read", () => {
  assertRows(line(), ANSWERING, [[typed("\r"), "\n="]]);
  assertRows(line("app"), ANSWERING, [
    [typed("\r"), "app\n=app", 600],
    [typed("x\x7f\r"), "x~app\n=app"],
    [typed("\r", 100), SOON],
    [typed("\r\r\r", 100, 250), `${SOON}${SOON}app\n=app`],
    [typed("\r".repeat(30), 500, 30), AGAIN],
    [[[500, "\r\r"]], AGAIN],
    [[[100, "\r"], ...typed("ab\r", 130)], SOON + SOON],
  ]);
  assertRows(line("app"), { replyAt: 900 }, [
    [typed("\r"), SOON],
    [typed("\rab\r", 700, 150), LINES],
  ]);
});

it("Enter alone does not stand in for a line that was dropped", () =>
  assertRows(line("app"), ANSWERING, [
    [[[-1, "ls\r"], [900, "\r"]], "^«Q"],
    [[[-1, "ls\r"], [1600, "\r"]], "^«Qapp\n=app"],
    [[[500, "a\nb\n"], ...typed("\r\r", 1200, 900)], LINES],
    [[[500, "a\nb"], ...typed("\r\r", 4000, 1100)], `${LINES}${LATE}app\n=app`],
  ]));

it("an Enter that is typed after some text ends the line at once", () =>
  assertRows(line(), ANSWERING, [
    [[...typed("bob\r"), [870, "x"]], "bob\n=bob", 860],
    [typed("alice\rhunter2\r", 500, 25), "alice\n=alice", 630],
    [[[500, "bob"], [600, "\r\n"]], "bob\n=bob", 600],
    // A link or a busy program has bunched these.
    [[[500, "bo"], [600, "b\r"], [610, "x"]], "bob\n=bob", 600],
    [[[500, "bo"], [600, "b\rhu"]], "bob\n=bob|hu", 600],
    [[[500, "bob"], [600, "\r\r"]], "bob\n=bob|\n", 600],
  ]));

it("any other Enter waits 100 ms, and more keys in that time are refused to their end", () =>
  assertRows(line(), ANSWERING, [
    [[[500, "bob\r"], [610, "x"]], "bob\n=bob", 600],
    [[[500, "a\nb\n"], [2100, "c\r"]], `${LINES}c\n=c`],
    [[[500, "a\nb"], [1200, "c\n"]], LINES],
    [[[500, "a\n"], [580, "b\n"], [660, "c"]], `a${LINES}`],
    [[[500, "a"], [900, "b\nrm x\n"]], `a${LINES}`],
    [[[500, "a"], [900, "b\nrm -r folder"]], `a${LINES}`],
    [[[500, "\n"], [550, "rm x\n"]], LINES],
    [[[500, "\nx"]], LINES],
    [[[500, "a\n"], [550, "rm"]], `a${LINES}`],
    // These are a typist's next answer.
    [[[500, "al\r"], [530, "h"]], "al\n=al|h", 530],
    [[[500, "\r"], [550, "b"]], "\n=|b", 550],
  ]));

it("a marked line break never ends the line, and text after one is refused", () =>
  assertRows(line("app"), ANSWERING, [
    [[[500, pasted("a b")], [900, "\r"]], "a b\n=a b"],
    [[[500, pasted("a\n")]], "a"],
    [[[500, pasted("a\r\n\n")], [1200, "\r"]], "a\n=a"],
    [[[500, pasted("\n")]], ""],
    [[[500, `${pasted("a\n")}\r`]], "a\n=a", 600],
    [[[500, `${START}a\n`], [520, END], ...typed("b\r", 540)], "ab\n=ab"],
    [[[500, pasted("a\n")], [900, pasted("b")], [1200, "\r"]], "ab\n=ab"],
    ...["\r", "\n", "\u2028", "\u2029"].map((end) => [
      [[500, pasted(`a${end}b`)], ...typed("c\r", 2100)],
      `${LINES}c\n=c`,
    ]),
    [[[500, "a\u2028b"], [900, "\r"]], LINES],
    [[[500, `${START}a\n`], [700, "b\n"], [2500, `c\n${END}`]], `a${LINES}`],
  ]));

it("Backspace, Ctrl+U, Ctrl+W and Alt+Backspace erase, and other keys do nothing", () =>
  assertRows(line(), ANSWERING, [
    [typed("a漢\x7f😀\x7fé\x7f\r"), "a漢~~😀~~é~\n=a"],
    [typed("ae\u0301\x7f\r"), "ae\u0301~\n=a"],
    [typed("a漢\x15b\r"), "a漢~~~b\n=b"],
    [typed("a b-c \x17d\r"), "a b-c ~~~~d\n=a d"],
    [typed(["ab", "\x1b\x7f", "c", "\r"]), "ab~~c\n=c"],
    [typed(["a", "\x1b[D", "\x04", "\x1b[27;5;13~", "b", "\r"]), "ab\n=ab"],
  ]));

it("a key whose sequence ends in $ takes no letter with it, and a report's y is no letter", () =>
  assertRows(line(), ANSWERING, [
    ...["\x1b[3$", "\x1b[23$", "\x1b[4;2$y", "\x1b[?2026;2$y"].flatMap((
      key,
    ) => [
      [typed(["a", key, "y", "\r"]), "ay\n=ay"],
      [[[500, `a${key}y\r`]], "ay\n=ay"],
    ]),
  ]));

it("the keys in one read with Ctrl+Z are part of what it goes on with", () => {
  const draftAfter = (arrivals) => {
    const { state } = play(line(), arrivals, ANSWERING);
    return machineOf(line()).draftOf(state);
  };
  assertEquals(draftAfter([[500, "a"], [600, "b\x1afg"]]), "ab");
  assertEquals(draftAfter([[500, "a"], [600, "\x1b"], [1000, "\x1a"]]), "");
});

it("to erase across the edge of the window, the question and the line are printed again", () =>
  assertRows(line("", { columns: 10 }), ANSWERING, [
    [typed("abc\x7f"), "abc~"],
    [typed("abcd\x7f"), "abcd\nQabc"],
    [typed("abcde\x7f\x7f\x7f"), "abcde~\nQabc~"],
    [typed("abc漢\x7f"), "abc漢\nQabc"],
    [typed("abcdef\x15"), "abcdef\nQ"],
  ]));

it("Esc, or Ctrl+D on an empty line, gives no text, and takes the rest of the line", () =>
  assertRows(line("app"), ANSWERING, [
    [typed("\x04"), "\n=undefined"],
    [typed("a\x1b"), "a\n=undefined"],
    [typed("a\x7f\x04"), "a~\n=undefined"],
    [typed("a\x1bbc\r"), "a\n=undefined", 1080],
  ]));

it("a secret shows a * for each character that fits, or nothing", () => {
  assertRows(line("old", { echo: "stars", columns: 43 }), ANSWERING, [
    [typed("a漢e\u0301\x7f\r"), "***~\n=a漢"],
    [typed("abcdef\x7f\x7f\x7f\r"), "****~\n=abc"],
    [typed("ab\x17c\r"), "**~~*\n=c"],
    [[[-1, "hun"], ...typed("ter\r")], "^Q****\n=hunter"],
    [typed("\r"), "\n=old"],
  ]);
  assertRows(line("", { echo: "nothing" }), ANSWERING, [
    [typed("abx\x7f\r"), "\n=ab"],
  ]);
});

it("a dumb terminal's whole line is not shown twice", () =>
  assertRows(line("", { screen: "dumb" }), { takesDA1: false }, [
    [[[500, "ab\n"]], "\n=ab"],
    [typed("ab\n"), "ab\n=ab"],
  ]));

it("a secret that was typed ahead is erased, unless the terminal is dumb", () => {
  for (
    const [screen, shown] of [["rich", "^Q"], ["plain", "^Q"], ["dumb", ""]]
  ) {
    assertRows(line("", { echo: "nothing", screen }), ANSWERING, [[[[
      -1,
      "hun",
    ]], shown]]);
  }
});

it("so is its first letter, if the echo went off before the rest and its Enter", () =>
  assertRows(line("", { echo: "stars" }), { follows: "enter" }, [
    [[[-1, "hun\n"]], "^Q***\n=hun"],
  ]));

it("the line ends only after the reply to DA1, or 2 seconds without one", () => {
  assertRows(line(), { replyAt: 900 }, [[typed("ab\rc"), "ab\n=ab|c", 900]]);
  assertRows(line(), {}, [
    [[[100, "ab\n"]], "ab\n=ab", 2000],
    [[[3000, "1;2cab\n"]], "ab\n=ab"],
  ]);
  assertRows(line(), { mayBePiped: true }, [
    [typed(["a\n", "b\n"], 500, 500), "a\n=silence", 10_000],
  ]);
});

it("10 seconds with no sign of a person deny, and a person has no time limit", () =>
  assertRows(line(), {}, [
    [[], "\n=silence", 10_000],
    [[[-1, "ab"]], "ab\n=silence", 10_000],
    [[[3000, "a\nb\n"]], `${LINES}\n=silence`],
    [[[3000, "a"], [14_000, "\r"]], "a\n=a"],
    [[[9950, "a"], [14_000, "\r"]], "a\n=a"],
  ]));

it("the reminder repeats the question and the line, but never Password:", () => {
  const reminder = "\nStill waiting for an answer. Pass --yes.\n";
  const setting = { takesDA1: false };
  assertRows(line(), setting, [
    [[[-1, "a"], [14_000, "b\r"]], `a${reminder}Qab\n=ab`],
  ]);
  assertRows(line("", { echo: "nothing", screen: "dumb" }), setting, [
    [[[14_000, "ab\n"]], `${reminder}\n=ab`],
  ]);
});
