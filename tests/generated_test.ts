// Doc tables, recipes in the docs, the root manifest and the list of variables.
import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { it } from "@std/testing/bdd";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import * as stdEnv from "std-env";
import { VARIABLES } from "../cli/_generated.ts";
import * as flags from "../detect/flags.ts";
import { isPullRequest } from "../detect/provider.ts";
import { ROOT } from "../npm/manifest.mjs";
import { explain, isMinimal } from "../policy/mod.ts";
import { agentTable } from "../scripts/_doc_tables.ts";
import { generatedFiles, renderBlock } from "../scripts/_generated.ts";
import { fillBlocks } from "../scripts/_markdown.ts";
import { AGENT_SAMPLES } from "./data/agents.ts";
import { terminal } from "./support/policy.ts";
import { spyOn } from "./support/spy.ts";
import { CI_INFO_VENDORS } from "./support/vendors.ts";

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

it("an agent without graded evidence cannot be documented", () => {
  const source = read("detect/_agent_table.ts").replace(
    "// source: cline/cline",
    "// cline",
  );
  assertThrows(() => agentTable(source), Error, `"cline"`);
});

it("the docs show every recipe", () => {
  for (
    const name of readdirSync(join(ROOT, "examples")).filter((name) =>
      name !== "deploy.ts"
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

it("the listed variables are exactly those that are really read", () => {
  const envs = [
    { HUDSON_URL: "1" },
    { JENKINS_URL: "1" },
    ...Object.values(AGENT_SAMPLES).flat(),
    ...CI_INFO_VENDORS.flatMap(({ envs }) => envs),
  ];
  const reads = new Set();
  for (const env of envs) {
    const host = terminal(spyOn(env, reads).env, {}, "win32");
    for (
      const ask of [explain, isMinimal, isPullRequest, ...Object.values(flags)]
    ) ask(host);
  }
  assertEquals([...reads].sort(), VARIABLES);
});
