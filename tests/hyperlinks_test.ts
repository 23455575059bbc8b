// @ts-nocheck: tests need no annotations
// canHyperlink, against the real supports-hyperlinks.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { canHyperlink } from "../policy/mod.ts";
import { fakeHost } from "../testing.ts";
import { EMULATOR_SAMPLES } from "./data/emulators.ts";
import { LINK_DIFFERENCES } from "./data/link_differences.ts";
import { loadPeer } from "./support/peers.ts";

const peer = await loadPeer("supports-hyperlinks");

function differs(env, platform = "linux") {
  const host = fakeHost("person", {
    env: { COLORTERM: "truecolor", ...env },
    platform,
  });
  return canHyperlink(host) !== peer(host).default.stdout;
}

it("on every terminal of either, the answers differ exactly where that is listed", () => {
  const found = EMULATOR_SAMPLES.filter(([, env]) => differs(env)).map((
    [name],
  ) => name);
  assertEquals(
    found.sort(),
    LINK_DIFFERENCES.flatMap(({ terminals = [] }) => terminals).sort(),
  );
});

it("each listed setting makes a difference", () => {
  for (const { env, platform } of LINK_DIFFERENCES.filter(({ env }) => env)) {
    assertEquals(
      differs({ TERM: "xterm-kitty", ...env }, platform),
      true,
      JSON.stringify(env),
    );
  }
});
