// @ts-nocheck: tests need no annotations
// The wait before a prompt library, as rows of bytes and times.
import { it } from "@std/testing/bdd";
import { assertRows, typed, WAIT } from "../../tests/support/machines.ts";

const AGAIN = "\n!Q";

it("it ends at the reply, a second after an Enter, and 400 ms after other keys", () => {
  assertRows(WAIT, { replyAt: 300 }, [
    [[], "=", 310],
    [[[-1, "y"]], "=", 400],
    [[[-1, "\r"]], "=", 1000],
    [typed("\r\r\r", 100, 900), "=", 2900],
    [typed("x".repeat(30), 100, 100), "=", 3400],
  ]);
  assertRows(WAIT, { takesDA1: false }, [[[], "=", 10], [
    [[-1, "y"]],
    "=",
    400,
  ]]);
});

it("it ends no sooner than 500 ms after an earlier question", () =>
  assertRows(WAIT, { replyAt: 10, lastAskedAt: -100 }, [
    [[], "=", 400],
    [[[350, "\r"]], "=", 1350],
  ]));

it("an Enter after 2 seconds of waiting brings Press Space", () => {
  for (const setting of [{ replyAt: 10 }, { takesDA1: false }]) {
    const taps = [[-1, "\r"], ...typed("\r\r\r", 700, 700)];
    assertRows(WAIT, setting, [
      [taps, "Q"],
      [[...taps, [12_000, " "]], "Q\n=", 12_750],
    ]);
  }
});

it("with no reply it asks for Space, and only Space ends the wait", () => {
  assertRows(WAIT, {}, [
    [[], "Q\n=silence", 10_000],
    [[[1000, " "]], "Q\n=silence"],
    [[[2100, " "]], "Q\n=", 2850],
    [[[9900, " "]], "Q\n="],
    [[[2100, " \n"]], "Q\n=", 3100],
    [typed(" \r\r", 2100, 500), "Q\n=", 4100],
    [[[2100, "\r"], [4000, "y"], [6000, "\x1b"]], `Q${AGAIN.repeat(3)}`],
    [[[2100, "a b\n"], [4000, "\x1b[200~ \x1b[201~"]], `Q${AGAIN.repeat(2)}`],
    [[[-1, "\r"], [2100, " "]], "Q\n="],
    [[[-1, "y\n"], [3000, "y\n"]], `Q${AGAIN}\n=silence`],
  ]);
  assertRows(WAIT, { replyAt: 2500 }, [[[], "Q"], [[[14_000, " "]], "Q\n="]]);
});

it("in a terminal with no window, only the reply ends it", () => {
  assertRows(WAIT, { mayBePiped: true }, [[[[3000, " "]], "=silence", 10_000]]);
  assertRows(WAIT, { mayBePiped: true, replyAt: 3000 }, [[[], "=", 3010]]);
});
