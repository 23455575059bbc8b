// @ts-nocheck: tests need no annotations
// The root entry's `unicode`, against the real is-unicode-supported.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { unicode } from "../terminal.ts";
import { combinations } from "./support/combinations.ts";
import { loadPeer } from "./support/peers.ts";
import { spyOn } from "./support/spy.ts";

const isUnicodeSupported = await loadPeer("is-unicode-supported");

const GLYPH_CHOICES = {
  WT_SESSION: ["", "0"],
  TERMINUS_SUBLIME: ["", "1"],
  ConEmuTask: ["{cmd::Cmder}", "{cmd::Other}"],
  TERM_PROGRAM: ["", "Terminus-Sublime", "vscode", "VSCode", "mintty"],
  TERM: [
    "",
    "linux",
    "linux-16color",
    "dumb",
    "xterm",
    "xterm-256color",
    "alacritty",
    "rxvt-unicode",
    "rxvt-unicode-256color",
  ],
  TERMINAL_EMULATOR: ["JetBrains-JediTerm", "other"],
};

it("unicode agrees with is-unicode-supported on every combination", () => {
  for (const platform of ["win32", "linux", "darwin"]) {
    for (const env of combinations(GLYPH_CHOICES)) {
      const host = { env, platform };
      assertEquals(
        unicode(host),
        isUnicodeSupported(host).default(),
        JSON.stringify(host),
      );
    }
  }
});

it("unicode reads the variables that is-unicode-supported reads, and no others", () => {
  const [ours, theirs] = [spyOn({}), spyOn({})];
  unicode(Object.freeze({ env: ours.env, platform: "win32" }));
  isUnicodeSupported({ env: theirs.env, platform: "win32" }).default();
  assertEquals(ours.reads, theirs.reads);
  assertEquals(ours.reads, new Set(Object.keys(GLYPH_CHOICES)));
});
