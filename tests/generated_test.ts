// @ts-nocheck: tests need no annotations
// Doc tables, recipes in the docs, the root manifest and the list of variables.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { ROOT } from "../npm/manifest.mjs";
import { AGENT_EVIDENCE } from "../scripts/_evidence.ts";
import { generatedFiles, renderBlock } from "../scripts/_generated.ts";
import { fillBlocks } from "../scripts/_markdown.ts";
import { measureScore } from "../scripts/bench/score.ts";
import { RECORDINGS } from "./support/cases.ts";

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

it("every link in the manual leads to a file, and to a heading in it", () => {
  const anchors = (text) =>
    (text.match(/^#+ .*/gm) ?? []).map((line) =>
      line.replace(/^#+ /, "").toLowerCase().replace(/[^\w -]/g, "")
        .replaceAll(" ", "-")
    );
  const pages = [
    ...["README.md", "CONTRIBUTING.md", "tests/data/README.md"],
    ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ];
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].filter(
      ([, path, anchor]) => {
        const target = path ? posix.join(posix.dirname(page), path) : page;
        return !existsSync(join(ROOT, target)) ||
          (anchor && !anchors(read(target)).includes(anchor));
      },
    ).map(([link]) => `${page}: ${link}`)
  );
  assertEquals(broken, []);
});

it("the scores in the figures are those of today's code", async () => {
  assertStringIncludes(read("docs/figures.md"), await measureScore());
});

it("the docs show every recipe", () => {
  for (
    const name of readdirSync(join(ROOT, "examples")).filter((name) =>
      !["confirm.mjs", "confirm.ts", "deploy.ts", "ship.mjs"].includes(name)
    )
  ) {
    assertStringIncludes(
      read("docs/recipes.md"),
      `<!-- generated: examples/${name} -->`,
    );
  }
});

it("an agent is graded as run only if the lab has run it", () => {
  const graded = Object.keys(AGENT_EVIDENCE).filter((name) =>
    AGENT_EVIDENCE[name].grade === "run"
  );
  const run = RECORDINGS.map(({ id }) => id.split("/")).filter(([suite]) =>
    suite === "agents"
  );
  assertEquals(new Set(graded), new Set(run.map(([, name]) => name)));
});
