// @ts-nocheck: tests need no annotations
// Questions that follow each other, as rows of bytes and times. `assertRows` explains the signs.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import {
  assertRows,
  choices,
  CONFIRM,
  line,
  LIST,
  play,
  routine,
  typed,
  WAIT,
} from "../../tests/support/machines.ts";
import { oneOf, yesOrNo } from "./_wording.ts";

const AFTER_ENTER = { follows: "enter", roundTrip: 300 };
const AFTER_KEY = { follows: "key", roundTrip: 300 };
const [GO, NAME] = [yesOrNo("Go?", true), line("app")];
const WHICH = oneOf("Which?", choices("abc"), "c");
const [YES, NO, APP] = ["yes\n=yes", "no\n=no", "app\n=app"];
const [AGAIN, SOON, LATE, MISSED] = ["\n!Q", "\n<Q", "\n>Q", "\n!_Q"];
const held = (from) => typed("\r".repeat(20), from, 30);

it("a question that follows has no deadline and no reminder", () => {
  for (const question of [CONFIRM, NAME]) {
    assertRows(question, { ...AFTER_KEY, until: 30_000 }, [[[], ""]]);
  }
});

it("y and a digit need the reading time, after the round trip", () => {
  assertRows(CONFIRM, AFTER_ENTER, [
    [[[690, "y"]], `y${SOON}`],
    [[[710, "y"]], YES],
    [[[-1, "y"]], `y${SOON}`],
    [[[-1, "y\r"]], SOON],
    [[[30, "y\r"]], SOON],
    [[[-1, "n"], [50, "\r"]], NO],
  ]);
  assertRows(WHICH, AFTER_ENTER, [[[[690, "2\r"]], SOON], [
    [[710, "2\r"]],
    "b\n=b",
  ]]);
});

it("where the terminal has never replied, a key with its Enter needs none, unless it was waiting", () =>
  assertRows(CONFIRM, { follows: "enter" }, [
    [[[30, "y\n"]], YES],
    [[[30, "y"]], `y${SOON}`],
    [[[-1, "y\n"]], SOON],
  ]));

it("after an Enter, Enter alone counts at once, also one that was waiting", () => {
  for (const [question, taken] of [[GO, YES], [NAME, APP]]) {
    assertRows(question, AFTER_ENTER, [
      [[[10, "\r"]], taken, 110],
      [[[-1, "\n"]], taken, 100],
      // The next tap, or the next answer, is kept.
      [[[-1, "\n"], [50, "\r"]], `${taken}|\n`, 150],
      [[[-1, "\nbob\nhu"]], `${taken}|bob\nhu`],
      [[[10, "\r"], [60, "b"]], `${taken}|b`, 60],
      [[[10, "\rb"]], `${taken}|b`, 10],
    ]);
  }
  assertRows(CONFIRM, AFTER_ENTER, [[
    [[-1, "\n"], [2000, "\r"]],
    AGAIN + AGAIN,
  ]]);
});

it("after an Enter, the default's own key counts whenever Enter would", () => {
  assertRows(GO, AFTER_ENTER, [
    [[[10, "y"]], YES],
    [typed("yes\r", -1), YES],
    [[[-1, "y\nbob"]], `${YES}|bob`],
    [typed("yarn\r", 10), `yes\nQ????${SOON}`],
    [typed("ls\ry\r", 10), `??${SOON}y${SOON}`],
  ]);
  assertRows(GO, AFTER_KEY, [[[[10, "y"]], `y${SOON}`]]);
  assertRows(yesOrNo("Go?", false), AFTER_ENTER, [[[[10, "y"]], `y${SOON}`]]);
  assertRows(WHICH, AFTER_ENTER, [[[[10, "3"]], "c\n=c"], [
    [[10, "2"]],
    `2${SOON}`,
  ]]);
  assertRows(oneOf("?", choices("abcdefghijkl"), "l"), AFTER_ENTER, [
    [typed("12\r", 10), "12 l\n=l"],
    [typed("11\r", 10), `1~??${SOON}`],
    [typed("1\r", 10), `1${SOON}`],
  ]);
});

it("with typeAhead, any answer counts at once if the question follows one", () => {
  for (const setting of [AFTER_ENTER, AFTER_KEY]) {
    assertRows(routine(CONFIRM), setting, [
      [[[10, "y"]], YES],
      [[[-1, "y"]], YES],
      [[[-1, "y\nn\n"]], `${YES}|n\n`],
      [typed("yarn\r", 10, 200), `yes\nQ????${MISSED}`],
      [typed("ls\ry\r", 10), `??${AGAIN}y${SOON}`],
      [[[-1, "y\n".repeat(5)]], "«Q"],
      [[[10, "\x1b[200~y\x1b[201~"], [400, "y"]], `??${MISSED}`],
    ]);
    assertRows(routine(WHICH), setting, [[[[10, "2"]], "b\n=b"]]);
  }
  // This Enter still belongs to the key before it.
  assertRows(routine(GO), AFTER_KEY, [[[[100, "\r"]], SOON], [
    [[-1, "\nn"]],
    NO,
  ]]);
  assertRows(routine(CONFIRM), { replyAt: 10 }, [[[[300, "y"]], `y${SOON}`]]);
});

it("with typeAhead, the next answer's key ends a bare key after 150 ms", () => {
  assertRows(routine(CONFIRM), { replyAt: 10 }, [
    [typed("yn", 500, 150), `${YES}|n`, 650],
    [typed("n2", 500, 150), `${NO}|2`, 650],
    [typed("yn", 500, 120), `yes\nQ??${MISSED}`],
    [typed("yes", 500, 150), YES],
    [typed("yx", 500, 150), `yes\nQ??${MISSED}`],
    [typed("y".repeat(9), 500, 90), `yes\nQ?????????${MISSED}`],
    // The first of these is too soon.
    [typed("yyy", 200, 300), `y${SOON}${YES}|y`],
    [typed("yny", 200, 300), `y${SOON}?${SOON}?${SOON}`],
  ]);
  assertRows(CONFIRM, { replyAt: 10 }, [[
    typed("yn", 500, 300),
    `yes\nQ??${MISSED}`,
  ]]);
  assertRows(routine(LIST), AFTER_KEY, [[typed("12\r", 10, 300), "12 l\n=l"]]);
});

it("text takes all that was typed in between, and the others one Enter", () => {
  assertRows(NAME, AFTER_ENTER, [
    [[[-1, " b"], [20, "o"], [40, "\r"]], " bo\n= bo"],
    [[[-1, "bob\nhun\n"]], "bob\n=bob|hun\n"],
    [[[-1, "\n\n"]], `${APP}|\n`],
    [[[-1, "\x1b"]], "\n=undefined"],
  ]);
  assertRows(GO, AFTER_ENTER, [
    [[[-1, "\n\n"]], MISSED],
    [[[-1, "n\nbob\n"]], `${NO}|bob\n`],
  ]);
});

it("a held Enter takes no default, whenever it began", () => {
  for (const [question, shown] of [[GO, "yes\nQ"], [NAME, ""]]) {
    assertRows(question, AFTER_ENTER, [
      [held(10), shown + MISSED],
      [held(-20), shown + MISSED],
      [typed("\r".repeat(9), -1, 90), shown + MISSED],
      [[[-1, "\n".repeat(6)]], MISSED],
    ]);
  }
});

it("after a bare key, its late Enter takes no default", () => {
  for (const [question, taken] of [[GO, YES], [NAME, APP]]) {
    assertRows(question, AFTER_KEY, [
      [[[-1, "\n"]], ""],
      [[[690, "\r"]], SOON],
      [[[690, "\r"], [940, "\r"]], SOON + taken],
    ]);
  }
});

it("the keys after an answer that came too soon turn into no other answer", () => {
  const early = typed("2\r", 100, 100);
  assertRows(WHICH, { ...AFTER_ENTER, until: 4000 }, [
    [[...early, ...typed("\r\r\r", 1100, 900)], `2${SOON.repeat(4)}`],
    [[...early, [900, "1\r"], [1800, "1\r"]], `2${SOON.repeat(3)}`],
    [[[100, "2"], [2500, "\r"]], `2${SOON}${LATE}`],
    // The same answer counts, and after a pause so does any.
    [[...early, [900, "2\r"]], `2${SOON}b\n=b`],
    [[...early, [1720, "1\r"]], `2${SOON}a\n=a`],
    [[...early, [1720, "\r"]], `2${SOON}c\n=c`],
  ]);
  assertRows(CONFIRM, AFTER_ENTER, [
    [[[100, "y\r"], [800, "nginx\r"]], SOON + SOON],
    [[[100, "y\r"], [800, "n\r"]], SOON + SOON],
  ]);
});

it("no flood of keys puts off the denial, or makes a question keep more and more", () => {
  const units = ["y\n", "x", "x\x7f", "\x15", " ", "\n", "\x1b[D", "x\x1b"];
  for (const question of [CONFIRM, NAME, WAIT]) {
    for (const mayBePiped of [false, true]) {
      for (const unit of units) {
        const flood = typed(Array(1200).fill(unit.repeat(3)), 10, 10);
        const { ending, endedAt, state } = play(question, flood, {
          mayBePiped,
        });
        assertEquals(ending, "silence", JSON.stringify(unit));
        assert(endedAt <= 11_000 && (state.line?.typed.length ?? 0) <= 65);
      }
    }
  }
  assertRows(CONFIRM, { replyAt: 10 }, [[
    [[500, `y${" ".repeat(99)}x\r`]],
    AGAIN,
  ]]);
});

it("a flood of editing keys reaches the editor only until it is seen to be one", () => {
  let [presses, draws] = [0, 0];
  const startEditor = () => ({
    insert() {},
    text: () => "a",
    press: () => presses++,
    draw: () => (draws++, ""),
  });
  play(
    { ...NAME, startEditor },
    typed(Array(100).fill("a\x1b[D".repeat(50)), 10, 10),
    { until: 1000 },
  );
  assertEquals([presses, draws], [256, 1]);
});
