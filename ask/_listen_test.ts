// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { listen } from "./_listen.ts";
import { yesOrNo } from "./_question.ts";

it("an abort takes the terminal's reply, which would land in the shell, and no key", async () => {
  const unread = ["", "", "\x1b[?62;c", "y"];
  const keyboard = {
    read: () => new TextEncoder().encode(unread.shift()),
    close: () => Promise.resolve(),
  };
  const answer = await listen(keyboard, {
    question: yesOrNo("Go?"),
    sendsDA1: true,
    hint: "",
    typed: "",
    show() {},
    isAborted: () => true,
  });
  assertEquals([answer.word, unread], ["no", ["y"]]);
});
