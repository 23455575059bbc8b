// @ts-nocheck: tests need no annotations
// Each rule of a missed answer, from both sides. `assertRows` explains the signs.
import { it } from "@std/testing/bdd";
import { assertForms } from "../../tests/support/forms.ts";
import {
  assertRows,
  choices,
  CHOOSE,
  CONFIRM,
  line,
  LIST,
  typed,
  WAIT,
} from "../../tests/support/machines.ts";
import { oneOf, yesOrNo } from "./_wording.ts";

const ANSWERING = { replyAt: 10 };
const [GO, STAY] = [yesOrNo("Go?", true), yesOrNo("Go?", false)];
const [NAME, SECRET] = [line("app"), line("", { echo: "stars" })];
const RETRY = line("app", { message: "Taken." });
const [YES, NO, SOON, MISSED] = ["yes\n=yes", "no\n=no", "\n<Q", "\n!_Q"];
const EARLY_Y = typed("y\r", 100, 100);

it("until a pause of 1.5 seconds, only the missed answer counts", () => {
  assertRows(STAY, ANSWERING, [
    [[...EARLY_Y, [420, "y"]], `y${SOON}${YES}`],
    [[...EARLY_Y, ...typed("Yes\r", 420)], `y${SOON}${YES}`],
    [[...EARLY_Y, [1690, "n"]], `y${SOON}?${SOON}`],
    [[...EARLY_Y, [1720, "n"]], `y${SOON}${NO}`],
    [[...EARLY_Y, [1690, "\r"]], `y${SOON}${SOON}`],
    [[...EARLY_Y, [1720, "\r"]], `y${SOON}${NO}`],
    // Any key starts the pause anew.
    [[...EARLY_Y, [1000, "\x7f"], [2400, "n"]], `y${SOON}?${SOON}`],
  ]);
  assertRows(GO, ANSWERING, [
    [[[100, "\r"], [600, "\r"]], SOON + YES],
    [[[100, "\r"], [600, "n\r"]], SOON + SOON],
  ]);
  // Without a default, Enter is no answer.
  assertRows(CONFIRM, ANSWERING, [[[[100, "\r"], [600, "n"]], `\n!Q${NO}`]]);
  assertRows(LIST, ANSWERING, [
    [[[100, "3\r"], [600, "3\r"]], `${SOON}c\n=c`],
    [[[100, "3\r"], [600, "3n\r"]], SOON + SOON],
    [[[100, "1\r"], ...typed("11\r", 600)], `${SOON}1~??${SOON}`],
    // A number that was waiting may go on.
    [[[-1, "1"], [600, "1\r"]], `11${SOON}`],
  ]);
});

it("after two different answers nothing counts, but for Esc, Ctrl+D and Ctrl+C", () => {
  const both = [...EARLY_Y, [600, "n\r"]];
  const told = `y${SOON}${SOON}`;
  assertRows(CONFIRM, ANSWERING, [
    [[...both, [2000, "y\r"], [3400, "n\r"]], told + SOON + SOON],
    [[...both, [2120, "y\r"]], told + YES],
    [[...both, [900, "\x1b"]], told + NO],
    [[...both, [900, "\x04"]], told + NO],
    [[...both, [900, "\x03"]], `${told}=SIGINT`],
  ]);
  assertRows(NAME, ANSWERING, [
    [[[-1, "bob\r"], [100, "\x1b"]], "^«\n=undefined"],
    [[[-1, "bob\r"], [100, "\x04"]], "^«\n=undefined"],
    [[[-1, "bob\r"], [100, "\x03"]], "^«=SIGINT"],
  ]);
});

it("it holds for the next questions, however late they start", () => {
  const repeated = [...EARLY_Y, [600, "y\r"]];
  assertForms({ workMs: 20 }, [
    [[CONFIRM, CONFIRM], [...repeated, [1100, "y\r"]], "yes yes"],
    [[CONFIRM, CONFIRM], [...repeated, [1100, "n\r"]], "yes"],
    [[CONFIRM, CONFIRM], [...repeated, [2200, "n\r"]], "yes no"],
    [[CONFIRM, GO], [...repeated, [1100, "\r"]], "yes"],
    [[CONFIRM, NAME], [...repeated, [1100, "y\r"]], "yes"],
    [[GO, NAME, GO], typed("\r\r\r\r", 100, 400), "yes app yes"],
    [[CHOOSE, LIST], [[100, "1\r"], [600, "1\r"], [1100, "1\r"]], "a"],
  ]);
  assertForms({ workMs: 5000 }, [
    [[CONFIRM, NAME], [...repeated, [3000, "bob"], [5700, "\r"]], "yes"],
    [[CONFIRM, NAME], [...repeated, ...typed("bob\r", 5700)], "yes bob"],
  ]);
  const missed = { keys: ["y"], until: 900 };
  assertRows(WAIT, { replyAt: 10, missed }, [[[], "=", 910], [
    [[500, "n"]],
    "=",
    2010,
  ]]);
});

it("what is no answer here stops a later question that it would answer", () => {
  const few = oneOf("Which?", choices("abc"));
  const [early, again] = [[100, "2\r"], [[1200, "2\r"], [1700, "2\r"]]];
  assertForms({ workMs: 20 }, [
    [[few, CHOOSE], [early, [600, "5\r"], ...again], "b"],
    [[few, CHOOSE], [early, [600, "x\r"], ...again], "b b"],
    [
      [CONFIRM, STAY],
      [...EARLY_Y, [600, "\r"], [1200, "y\r"], [1700, "y\r"]],
      "yes",
    ],
  ]);
});

it("a repeat starts no new reading time, and a stray line does", () =>
  assertRows(CONFIRM, ANSWERING, [
    [[[350, "y\r"], [450, "y\r"]], SOON + YES],
    [[[500, "bob\r"], [890, "y\r"]], `\n!Q${SOON}`],
    [[[500, "bob\r"], [920, "y\r"]], `\n!Q${YES}`],
  ]));

it("text shows nothing meanwhile, and its question once it is ready", () => {
  for (const question of [NAME, SECRET]) {
    assertRows(question, { replyAt: 10, until: 2800 }, [
      [[[-1, "bob\r"], ...typed("hunter2\r")], "^«"],
      [[[-1, "bob\rhun"]], "^«Q"],
      [[[100, "\r"], ...typed("hunter2\r")], `${SOON}\n<`],
    ]);
  }
  assertRows(NAME, ANSWERING, [
    [[[-1, "bob\r"], [500, "x\r"], ...typed("al\r", 2020)], "^«Qal\n=al"],
    // Its Enter was missed, and not that of the unfinished line.
    [[[-1, "\rbob\ry"], [2000, "\r"]], "^«Qapp\n=app"],
  ]);
});

it("what was waiting matters for 1.5 seconds from the start, and Enters alone for 750 ms", () => {
  assertRows(GO, ANSWERING, [
    [[[-1, "y\r"], [1490, "n"]], `«Q?${SOON}`],
    [[[-1, "y\r"], [1520, "n"]], `«Q${NO}`],
    [[[-1, "\r\r"], [740, "n"]], `«Q?${SOON}`],
    [[[-1, "\r\r"], [770, "n"]], `«Q${NO}`],
    // This key joins the line that was waiting.
    [[[-1, "\r"], ...typed("n\r", 50)], `«Q?${SOON}`],
  ]);
  assertRows(NAME, ANSWERING, [
    [[[-1, "\r"], ...typed("n\r", 740)], "^«Q"],
    [[[-1, "\r"], ...typed("n\r", 770)], "^«Qn\n=n"],
    [[[-1, "\r"], [500, "\r"]], "^«Qapp\n=app"],
  ]);
});

it("a stray line, a key that was taken back, a habitual Enter and a script miss nothing", () => {
  assertRows(CONFIRM, ANSWERING, [
    [[[-1, "ls\r"], [450, "n"]], NO],
    [[...typed("y\x7f"), [700, "n"]], `yes\nQ${NO}`],
    [[...typed(["y", "\x1b[3~", "\r"]), [800, "n"]], `yes\nQ??\n!Q${NO}`],
  ]);
  for (const workMs of [20, 1100]) {
    const habit = [[500, "y"], [1400, "\r"], [1750 + workMs, "n\r"]];
    assertForms({ workMs }, [
      [[CONFIRM, GO], habit, "yes no"],
      [[CONFIRM, NAME], habit, "yes n"],
      // Only the first Enter is habit.
      [[CONFIRM, GO], [...habit, [1550, "\r"]], "yes"],
    ]);
  }
  const scripted = { takesDA1: false, isScripted: true };
  assertRows(CONFIRM, scripted, [[[[-1, "y\r"], [200, "n"]], NO]]);
  assertRows(NAME, scripted, [[[[-1, "ls\r"], [10, "b\r"]], "b\n=b"]]);
  assertRows(RETRY, scripted, [[[[10, "b\r"]], "Taken.\nQb\n=b"]]);
});

it("keys that ran together have missed the answer of the first", () => {
  assertRows(CONFIRM, ANSWERING, [
    [[[500, "yarn\r"], [1000, "y"]], MISSED + YES],
    [[[500, "yarn\r"], [1000, "n"]], `${MISSED}?${SOON}`],
    [[[500, "yn\r"], [1000, "y"]], `${MISSED}?${SOON}`],
    [[[500, "yyn\r"], [1000, "y"]], `${MISSED}?${SOON}`],
  ]);
  const then = (first, next) => [[500, first], ...typed(next, 1100)];
  assertForms({ workMs: 20 }, [
    [[CONFIRM, CONFIRM], then("yes\r", "n\r"), "yes no"],
    [[CONFIRM, CONFIRM], then("yy\r", "n\r"), "yes", /^Some keys/],
    [[CONFIRM, CONFIRM], then("yy\r", "y\r"), "yes yes", /^Some keys/],
    [
      [CONFIRM, NAME],
      then("nbob\r", "hunter2\r"),
      "no",
      /^Some keys.*\nName[^*]*$/,
    ],
    [[CONFIRM, CONFIRM], then("ny\r", "n\r"), "no"],
    [[CONFIRM, CONFIRM], [[400, "\x1b"], ...then("y\r", "n\r")], "no"],
    [[NAME, NAME], [[400, "\x1b"], ...then("b\r", "c\r")], "undefined"],
  ]);
});

it("keys that come before the reply to DA1 are kept or missed", () =>
  assertForms({ link: 900, workMs: 20 }, [
    [[CONFIRM, NAME], typed("n\rbob\r", 500, 150), "no bob"],
    [[GO, GO], [...typed("\rn\r", 500, 150), [1500, "\r"]], ""],
    [[NAME, GO], [...typed("\rn\r", 500, 150), [1500, "\r"]], ""],
    [[NAME, GO], typed("\r".repeat(9), 500, 150), "app yes"],
  ]));

it("after a message from validate, what comes before it could be read is missed", () => {
  const after = { follows: "enter", roundTrip: 100 };
  assertRows(RETRY, after, [
    [typed("hunter2\r", 490), "Taken.\nQ\n<Q"],
    [typed("ok\r", 520), "Taken.\nQok\n=ok"],
    [[[-1, "hun"], ...typed("ter2\r", 900)], "^Taken.\n«Q"],
    [[[-1, "\n"]], "^Taken.\n«Q"],
  ]);
  assertRows(RETRY, { ...after, isScripted: true }, [[
    [[-1, "y\n"]],
    "Taken.\nQ",
  ]]);
});

it("more than 8 keys that were waiting are a paste, if they are several lines", () => {
  const after = { follows: "enter", roundTrip: 10 };
  assertRows(NAME, after, [
    [[[-1, "line one\n\n\nline four\n"]], "^«Q"],
    [[[-1, "alice\nhun"]], "^«Q"],
    [[[-1, "alice\nhu"]], "alice\n=alice|hu"],
    [[[-1, "a very long line\n"]], "a very long line\n=a very long line"],
  ]);
  assertRows(GO, after, [[[[-1, "\nline two\n"]], "«Q"]]);
});
