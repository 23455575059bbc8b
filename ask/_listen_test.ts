// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { listen } from "./_listen.ts";
import { PRESS_SPACE, yesOrNo } from "./_question.ts";

/** Listens after an abort. Each read takes one item of `unread`. */
function aborted(question, unread) {
  const keyboard = {
    read: () => new TextEncoder().encode(unread.shift()),
    close: () => Promise.resolve(),
  };
  return listen(keyboard, {
    question,
    sendsDA1: true,
    hint: "",
    typed: "",
    show() {},
    isAborted: () => true,
  });
}

it("an abort takes the terminal's reply, which would land in the shell, and no key", async () => {
  const unread = ["", "", "\x1b[?62;c", "y"];
  const answer = await aborted(yesOrNo("Go?"), unread);
  assertEquals([answer.word, unread], ["no", ["y"]]);
});

it("after an abort, the reply does not end the wait before a prompt in approval", async () => {
  const answer = await aborted(PRESS_SPACE, ["", "", "\x1b[?62;c"]);
  assertEquals(answer, PRESS_SPACE.denial);
});
