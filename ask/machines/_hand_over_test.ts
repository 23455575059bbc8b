// @ts-nocheck: tests need no annotations
import { it } from "@std/testing/bdd";
import { assertForms } from "../../tests/support/forms.ts";
import { CONFIRM, line, typed } from "../../tests/support/machines.ts";
import { yesOrNo } from "./_wording.ts";

const [GO, NAME] = [yesOrNo("Go?", true), line("app")];
const BOB = typed("bob\r");

it("a question follows an answer for a second", () => {
  const rows = (endings) => [[[NAME, GO], [...BOB, [1000, "\r"]], endings]];
  assertForms({ workMs: 990 }, rows("bob yes"));
  assertForms({ workMs: 1000 }, rows("bob"));
});

it("nothing follows while the reply to DA1 is owed", () =>
  assertForms({ workMs: 500, link: undefined }, [
    [[NAME, GO], [...BOB, [2200, "\r"]], "bob"],
  ]));

it("Esc does not count as an Enter", () =>
  assertForms({ workMs: 20 }, [
    [[NAME, GO], [[500, "\x1b"], [1700, "\r"]], "undefined"],
    [[CONFIRM, GO], [[500, "\x1b"], [1700, "\r"]], "no"],
  ]));

it("a key that was kept reaches the next question, however late", () => {
  for (const workMs of [20, 1100, 60_000]) {
    const keys = [...typed("\rhu", 500, 70), ...typed("n\r", workMs + 1000)];
    assertForms({ workMs }, [[[GO, NAME], keys, "yes hun"]]);
  }
});

it("the keys that were kept behind a refused line go with it", () => {
  // The second Enter is kept as a tap, until the third shows that the key is held.
  const held = [...BOB, ...typed("\r\r\r", 900, 60), [3000, "n\r"]];
  assertForms({ workMs: 50 }, [
    [[NAME, GO, GO], held, "bob no"],
    [[NAME, NAME, GO], [...held, [1080, "\r"]], "bob n"],
  ]);
});
