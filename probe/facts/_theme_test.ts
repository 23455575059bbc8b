// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { themeOf } from "./_theme.ts";

it("the theme compares the background with the text", () => {
  for (
    const [text, background, expected] of [
      ["rgb:0000/0000/0000", "rgb:ffff/ffff/ffff", "light"],
      ["rgb:f/f/f", "rgb:99/99/99", "dark"],
      ["rgb:0/0/0", "rgb:555/555/555", "light"],
      [undefined, "rgb:f/f/f", "light"],
      [undefined, "rgb:00ff/00ff/00ff", "dark"],
      [undefined, "rgba:0000/0000/ffff/ffff", "dark"],
      [undefined, "#eee", "light"],
      [undefined, "#202020", "dark"],
      ["rgb:0/0/0", "rgb:0/0/0", "dark"],
      [undefined, "rgb:ffff/ffff/ffff", "light"],
      // Green counts most, and red more than blue.
      [undefined, "rgb:00/ff/00", "light"],
      [undefined, "rgb:ff/80/00", "light"],
      [undefined, "rgb:00/80/ff", "dark"],
      ["rgb:00/00/ff", "rgb:ff/00/00", "light"],
      ["rgb:ff/00/00", "rgb:00/00/ff", "dark"],
      ["rgb:0/0/0", undefined, undefined],
      [undefined, "rgb:1/2", undefined],
      [undefined, "#1234", undefined],
    ]
  ) {
    assertEquals(
      themeOf({ text, background }),
      expected,
      background,
    );
  }
});
