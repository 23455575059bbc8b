// @ts-nocheck: tests need no annotations
// What JSR users get, and the parts of JSR's score that live in code.
import { assert, assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import config from "../deno.json" with { type: "json" };
import { ENTRIES, ROOT } from "../npm/manifest.mjs";
import { readSources } from "../scripts/_source.ts";
import { copyInto } from "./support/package.ts";
import { DENO, output, run, scratch } from "./support/run.ts";

const sources = readSources();
const deno = (...args) => run([DENO, ...args], { env: { NO_COLOR: "1" } });

it("deno publish finds no slow type, and only the files that users need", async () => {
  // As the release does it: with the types checked, and no tool installed.
  const cwd = scratch();
  const tracked = await output([
    "git",
    "ls-files",
    "--cached",
    "--others",
    "--exclude-standard",
  ]);
  copyInto(
    cwd,
    tracked.trim().split("\n").filter((path) => existsSync(join(ROOT, path))),
  );
  const { code, stderr } = await run([DENO, "publish", "--dry-run"], {
    cwd,
    env: { NO_COLOR: "1", DENO_NO_PACKAGE_JSON: "1" },
  });
  assertEquals(code, 0, stderr);
  assertNotMatch(stderr, /warning/i);

  const files = stderr.match(/file:\S+(?= \()/g).map((url) =>
    url.replace(`${pathToFileURL(cwd).href}/`, "")
  );
  assertEquals(
    files.sort(),
    ["LICENSE", "README.md", "deno.json", ...sources.keys()].filter((path) =>
      !path.endsWith("_require.ts")
    ).sort(),
  );
});

it("deno doc --lint finds every symbol documented", async () => {
  const { code, stderr } = await deno(
    "doc",
    "--lint",
    ...Object.values(config.exports),
  );
  assertEquals(code, 0, stderr);
});

it("every entry opens with a module doc that has an example", () => {
  for (const path of Object.values(config.exports)) {
    assertMatch(
      sources.get(path.slice(2)).split("*/")[0],
      /^\/\*\*[^]*@example[^]*@module/,
    );
  }
});

it("every public function has an example, and tells its parameters and result", async () => {
  // A drop-in has its original's API, and one example for the module.
  const files = ENTRIES.map(({ stem }) => `${stem}.ts`).filter((path) =>
    !path.startsWith("compat/")
  );
  const { nodes } = JSON.parse((await deno("doc", "--json", ...files)).stdout);
  const functions = Object.values(nodes).flatMap(({ symbols }) => symbols)
    .filter(({ declarations }) => declarations[0].kind === "function");
  assert(functions.length > 30);
  for (const { name, declarations: [{ jsDoc }] } of functions) {
    for (const tag of ["example", "param", "return"]) {
      assert(
        jsDoc.tags.some(({ kind }) => kind === tag),
        `${name} lacks @${tag}`,
      );
    }
  }
});
