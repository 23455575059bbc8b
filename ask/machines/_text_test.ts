// @ts-nocheck: tests need no annotations
// The line of `text` without readline, as rows of bytes and times.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { assertRows, typed } from "../../tests/support/machines.ts";
import { anyLine } from "./_wording.ts";

const line = (echo, preset = "", isSecret = false) =>
  anyLine("Name?", preset, { echo, isSecret });
const ANSWERING = { replyAt: 10 };
const [SOON, LINES] = ["\n<Q", "\n+Q"];

it("the question names its default, unless that is a secret", () => {
  assertEquals(
    [
      line("plain"),
      line("plain", "a\x1b"),
      line("plain", "hunter2", true),
      line("dumb", "", true),
    ].map(({ text }) => text),
    [
      "Name? ",
      "Name? (Enter for a\\x1b) ",
      "Name? (hidden, Enter for the default) ",
      "Name? (hidden)\nPassword: ",
    ],
  );
});

it("any line is taken at Enter, as it was typed", () =>
  assertRows(line("plain"), ANSWERING, [
    [typed("n Ｙ²\t\r", 100), "n Ｙ² \n=n Ｙ²\t"],
    [typed("ab\r", 500, 5000), "ab\n=ab"],
    [typed("ab"), "ab"],
    [[[500, "\x1b[200~a b\x1b[201~"], [900, "\r"]], "a b\n=a b"],
    [[[500, "1;2c\r"]], "1;2c\n=1;2c"],
  ]));

it("Backspace erases a whole character, however wide, and other keys do nothing", () =>
  assertRows(line("plain"), ANSWERING, [
    [typed("a漢\x7f😀\x7fé\x7f\r"), "a漢~~😀~~é~\n=a"],
    [typed("ae\u0301\x7f\r"), "ae\u0301~\n=a"],
    [typed("a漢\x15b\r"), "a漢~~~b\n=b"],
    [typed(["a", "\x1b[D", "\x04", "\x17", "b", "\r"]), "ab\n=ab"],
  ]));

it("Enter alone gives the default or nothing, once the question could be read", () => {
  assertRows(line("plain"), ANSWERING, [[typed("\r"), "\n="]]);
  assertRows(line("plain", "app"), ANSWERING, [
    [typed("\r"), "app\n=app"],
    [typed("x\x7f\r"), "x~app\n=app"],
    [typed("\r", 100), SOON],
    [[[-1, "ls"], [2000, "\r"]], "\n>Q"],
  ]);
});

it("Esc, or Ctrl+D on an empty line, gives no text", () =>
  assertRows(line("plain", "app"), ANSWERING, [
    [typed("\x04"), "\n=undefined"],
    [typed("a\x1b"), "a\n=undefined"],
    [typed("a\x7f\x04"), "a~\n=undefined"],
  ]));

it("keys that were typed ahead are dropped, with the rest of their word", () =>
  assertRows(line("plain"), ANSWERING, [
    [[[-1, "git status"], ...typed("ab\r")], "ab\n=ab"],
    [[[-1, "ls\r"], ...typed("ab\r", 100)], "ab\n=ab"],
    [[[-1, "git sta"], ...typed("tus\r", 100)], SOON],
  ]));

it("a paste of several lines is read to its end, and refused", () =>
  assertRows(line("plain"), ANSWERING, [
    [[[500, "a\nb\n"], [2000, "c\r"]], `${LINES}c\n=c`],
    [[[500, "a\n"], [580, "b\n"], [660, "c"]], `a~${LINES}`],
    [[[500, "\x1b[200~a\rb\x1b[201~"]], LINES],
  ]));

it("a secret shows nothing, and a dumb terminal's whole line is not shown twice", () => {
  assertRows(line("readline", "old", true), ANSWERING, [
    [typed("abx\x7f\r"), "\n=ab"],
    [typed("\r"), "\n=old"],
    [[[500, "a\nb\n"]], LINES],
  ]);
  assertRows(line("dumb"), { sendsDA1: false }, [
    [[[500, "ab\n"]], "\n=ab"],
    [typed("ab\n"), "ab\n=ab"],
  ]);
});
