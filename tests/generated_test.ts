// @ts-nocheck: tests need no annotations
// Doc tables, recipes in the docs, the root manifest and the list of variables.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as stdEnv from "std-env";
import { ROOT } from "../npm/manifest.mjs";
import { generatedFiles, renderBlock } from "../scripts/_generated.ts";
import { fillBlocks } from "../scripts/_markdown.ts";

const read = (path) => Deno.readTextFileSync(join(ROOT, path));

it("no generated file is stale", () => {
  for (const [path, text] of generatedFiles()) {
    assertEquals(read(path), text, `${path} is stale: run deno task generate`);
  }
});

it("a doc table that lacks a row would be seen as stale", () => {
  const page = read("docs/agents.md");
  const stale = page.replace(/^\| `zed` .*\n/m, "");
  assertEquals([stale === page, fillBlocks(stale, renderBlock)], [false, page]);
});

it("the docs show every recipe", () => {
  for (
    const name of readdirSync(join(ROOT, "examples")).filter((name) =>
      !["deploy.ts", "ship.mjs"].includes(name)
    )
  ) {
    assertStringIncludes(
      read("docs/recipes.md"),
      `<!-- generated: examples/${name} -->`,
    );
  }
});

it("the docs map every export of std-env", () => {
  for (const name of Object.keys(stdEnv)) {
    assertStringIncludes(read("docs/migrating.md"), `\n| \`${name}\` `);
  }
});
