// @ts-nocheck: tests need no annotations
// withFlags, on what the real parsers return when they are set up as usual.
import { assertEquals, assertMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { parseArgs } from "node:util";
import * as citty from "citty";
import { Command } from "commander";
import yargs from "yargs";
import { withFlags } from "../adapters/mod.ts";
import { explain } from "../policy/mod.ts";
import { fakeHost } from "../testing.ts";

const PARSERS = {
  arguments: (args) => args,
  commander: (args) => PARSERS["a commander Command"](args).opts(),
  "a commander subcommand": (args) =>
    PARSERS["a commander Command"](args).command("sub"),
  "a commander Command": (args) =>
    new Command().option("--no-color").option("--color <when>").option(
      "--no-input",
    )
      .option("--non-interactive").option("--json").option(
        "-i, --interactive",
        "",
        false,
      )
      .parse(args, { from: "user" }),
  yargs: (args) =>
    yargs(args).option("interactive", { default: false }).parseSync(),
  citty: (args) =>
    citty.parseArgs(args, {
      color: { type: "string" },
      input: { type: "boolean", default: true },
      "non-interactive": { type: "boolean" },
      json: { type: "boolean" },
    }),
  "util.parseArgs": (args) => PARSERS["a whole parseArgs result"](args).values,
  "a whole parseArgs result": (args) =>
    parseArgs({
      args,
      options: {
        color: { type: "string" },
        "no-color": { type: "boolean" },
        "no-input": { type: "boolean" },
        "non-interactive": { type: "boolean" },
        json: { type: "boolean" },
      },
    }),
};

for (const [name, parse] of Object.entries(PARSERS)) {
  it(`${name}: each flag is a choice, and its reason names it`, () => {
    const hostOf = (args) => withFlags(fakeHost("person"), parse(args));
    assertEquals(hostOf([]).choices, {});
    assertEquals(hostOf(["--color=auto"]).choices, {});
    for (
      const [args, key, value, reason] of [
        [["--no-color"], "colorLevel", 0, /^--no-color /],
        [["--color", "never"], "colorLevel", 0, /^--no-color /],
        [["--color=always"], "colorLevel", 2, /^--color /],
        [["--color=16"], "colorLevel", 1, /^--color /],
        [["--no-input"], "canAsk", false, /^--no-input /],
        [["--non-interactive"], "canAsk", false, /^--no-input /],
        [["--no-input"], "outputMode", "rich", /^stdout /],
        [["--json"], "outputMode", "json", /^--json /],
        [["--json", "--color=always"], "colorLevel", 0, /^--json /],
      ]
    ) {
      const decision = explain(hostOf(args))[key];
      assertEquals(decision.value, value, `${args}`);
      assertMatch(decision.reason, reason);
    }
  });
}
