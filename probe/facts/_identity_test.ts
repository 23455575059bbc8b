// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { emulatorOf } from "./_identity.ts";

it("a terminal's own name is tamed, and a library's is left out", () => {
  for (
    const [identity, name, version] of [
      ["XTerm(379)", "xterm", "379"],
      ["iTerm2 3.6.5", "iterm2", "3.6.5"],
      ["VTE(7600)", "vte", "0.76.0"],
      ["Konsole 25.08.2", "konsole", "25.08.2"],
      ["Zellij(4300)", "zellij", "0.43.0"],
      ["Warp(v0.2026.08.05)", "warp", "0.2026.08.05"],
      ["a`$b;\x9b", "ab"],
      ["xterm.js(6.0.0)"],
      ["libvterm(0.3)"],
      ["libghostty"],
      [""],
    ]
  ) {
    assertEquals(
      emulatorOf(identity),
      name && { name, ...version && { version } },
    );
  }
});
