// @ts-nocheck: tests need no annotations
// What holds for any bytes that a terminal sends.
import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import fc from "fast-check";
import { emulatorOf } from "../probe/facts/_identity.ts";
import { feed, LIMIT, NO_REPLIES } from "../parsers/_replies.ts";
import { themeOf } from "../probe/facts/_theme.ts";

const bytesOf = (text) => Uint8Array.from(text, (char) => char.charCodeAt(0));
const parse = (text) => feed(NO_REPLIES, bytesOf(text));

const PIECES = [
  "\x1b",
  "\x1b[",
  "\x1b]11;",
  "\x1b]10;",
  "\x1bP>|",
  "\x1b\\",
  "\x07",
  "\x1b[?6c",
  "rgb:1/2/3",
  "#123",
  "tmux 3",
];
const streams = fc.array(
  fc.oneof(
    fc.constantFrom(...PIECES).map(bytesOf),
    fc.uint8Array({ maxLength: 5 }),
  ),
  { maxLength: 30, size: "max" },
).map((parts) => Uint8Array.from(parts.flatMap((part) => [...part])));

it("any bytes, cut anywhere, give the same as uncut", () => {
  fc.assert(
    fc.property(streams, fc.array(fc.nat(150)), (bytes, cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      const cut = edges.reduce(
        (replies, start, index) =>
          feed(replies, bytes.subarray(start, edges[index + 1])),
        NO_REPLIES,
      );
      assertEquals(cut, feed(NO_REPLIES, bytes));
      assert(/^[\w.-]{0,64}$/.test(emulatorOf(cut.identity)?.name ?? ""));
    }),
    { seed: 2026, numRuns: 2000 },
  );
});

// There is no clock here. Work that grew with what had come so far would make
// these runs, of a byte at a time, take hours.
it("a flood of any piece is read in linear time, and bounded memory", () => {
  for (const start of PIECES) {
    for (const filler of ["1", start]) {
      let replies = parse(start);
      const bytes = bytesOf(filler.repeat(2 * LIMIT / filler.length));
      for (let at = 0; at < bytes.length; at++) {
        replies = feed(replies, bytes.subarray(at, at + 1));
      }
      const kept = Object.values(replies).filter((value) =>
        typeof value === "string"
      ).join("");
      assert(kept.length < LIMIT + 100, JSON.stringify(start));
    }
  }
});

it("of two greys, the darker makes the dark background, in every notation", () => {
  const notations = [
    (hex) => `rgb:${hex}/${hex}/${hex}`,
    (hex) => `rgba:${hex}${hex}/${hex}${hex}/${hex}${hex}/ffff`,
    (hex) => `#${hex}${hex}${hex}`,
  ];
  const grey = (level, write) => write(level.toString(16).padStart(2, "0"));
  const notation = fc.constantFrom(...notations);
  fc.assert(
    fc.property(
      fc.nat(120),
      fc.integer({ min: 2, max: 135 }),
      notation,
      notation,
      (low, gap, one, other) => {
        const [dim, bright] = [grey(low, one), grey(low + gap, other)];
        assertEquals(themeOf({ text: bright, background: dim }), "dark");
        assertEquals(themeOf({ text: dim, background: bright }), "light");
      },
    ),
    { seed: 2026, numRuns: 500 },
  );
});
