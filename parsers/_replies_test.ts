// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { feed, isComplete, keysOf, LIMIT, NO_REPLIES } from "./_replies.ts";

const bytesOf = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
const parse = (text) => feed(NO_REPLIES, bytesOf(text));

it("replies are told from keys, however they end", () => {
  for (const end of ["\x07", "\x1b\\", "\x1b"]) {
    const replies = parse(
      `a\x1b[A\x1b]10;rgb:0/0/0${end}\x1b]11;#fff${end}\x1bP>|kitty(0.26.5)\x1b\\b\x1b\x1b[?62;cc\x1b`,
    );
    const { attributes, text, background, identity } = replies;
    assertEquals(
      [attributes, text, background, identity, keysOf(replies)],
      ["62;", "rgb:0/0/0", "#fff", "kitty(0.26.5)", "a\x1b[Ab\x1bc\x1b"],
    );
  }
});

it("only DA1's reply is an answer, and half a reply is no key", () => {
  for (
    const text of ["\x1b[c", "\x1b[?1;2R", "[?6c", "\x1b[?6", "\x1b]11;rgb:"]
  ) {
    assertEquals(parse(text).attributes, undefined, text);
  }
  assertEquals(keysOf(parse("x\x1b]11;rgb:")), "x");
  assertEquals(keysOf(parse("\x1b]x\x1b[?6c")), "\x1b]x");
});

it("a round is complete at DA1's reply, unless another reply is halfway", () => {
  for (
    const [rest, expected] of [
      ["", true],
      ["y\x1b", true],
      ["\x1b[2@", true],
      ["\x1bP>|kitty", false],
      ["\x1bP>|kitty\x1b", false],
      ["\x1bP>|kitty\x1b\\", true],
    ]
  ) {
    assertEquals(
      isComplete(parse(`\x1b[?62c${rest}`)),
      expected,
      JSON.stringify(rest),
    );
  }
  assertEquals(isComplete(parse("\x1b]11;#fff\x07")), false);
});

it("keys that only look like the start of a reply stay whole", () => {
  assertEquals(keysOf(parse("\x1b]x\x1by")), "\x1b]x\x1by");
});

it("a key for a signal counts anywhere, even inside a reply or a flood", () => {
  assertEquals(parse("\x1b]11;\x03\x1a").signal, "SIGINT");
  assertEquals(parse(`${"x".repeat(LIMIT)}\x1c`).signal, "SIGQUIT");
});

it("a reply counts after a flood, of which only the start is kept", () => {
  const replies = parse(`${"y\n".repeat(LIMIT)}\x1b[?62;c`);
  assertEquals(
    [replies.attributes, keysOf(replies)],
    ["62;", "y\n".repeat(LIMIT / 2)],
  );
});
