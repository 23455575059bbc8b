// @ts-nocheck: tests need no annotations
// The recordings from real agents, with and without what a probe would have learnt.
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { audience, canAsk } from "../policy/mod.ts";
import { CAPTURES } from "./support/cases.ts";
import { replay, replayQuestion, worldOf } from "./support/replay.ts";

const PROBED = await Promise.all(
  CAPTURES.map(async (line) => ({
    ...line,
    host: await replay(line.host, worldOf(line.host, line.seen)),
  })),
);

function mistakes(captures) {
  const wrong = captures.filter(({ host, who }) =>
    host.isTTY.stdin && canAsk(host) !== (who === "person")
  );
  return ["agent", "person"].map((side) =>
    wrong.filter(({ who }) => who === side).map(({ id }) => id)
  );
}

it("probed, no recording hangs, and only a person's !cmd is refused", () => {
  assertEquals(mistakes(PROBED), [[], [
    "gemini.tui+person",
    "qwen.tui+person",
  ]]);
});

it("a question is put to no agent, and refuses the same two", async () => {
  const wrong = [];
  for (const { id, who, host, seen } of CAPTURES) {
    if (!host.isTTY.stdin || who === "nobody") continue;
    const { isPut } = await replayQuestion(host, "stdio", worldOf(host, seen));
    if (isPut !== (who === "person")) wrong.push(id);
  }
  assertEquals(wrong, ["gemini.tui+person", "qwen.tui+person"]);
});

it("unprobed, only the recordings with no marker hang", () => {
  assertEquals(mistakes(CAPTURES)[0], [
    "claude.headless-persontmux",
    "continue.headless-script",
  ]);
});

it("probed, each agent is named, and a nested one by its own name", () => {
  for (const { id, who, host, program } of PROBED) {
    if (who !== "agent" || /force|persontmux/.test(id)) continue;
    assertEquals(
      audience(host).name,
      /nest_(\w+)/.exec(id)?.[1] ?? program,
      id,
    );
  }
});
