// @ts-nocheck: tests need no annotations
// What npm users get.
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { copyFileSync, cpSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { terminal } from "../auto.ts";
import { DIST, DROP_INS, ENTRIES, readme, ROOT } from "../npm/manifest.mjs";
import { describeApi, readTypes } from "../scripts/_api.ts";
import { PUBLISHED } from "../scripts/_source.ts";
import { CAPTURES, CASES } from "./support/cases.ts";
import {
  copyInto,
  filesIn,
  installPackage,
  lend,
  measureFolder,
  npm,
} from "./support/package.ts";
import { POSIX } from "./support/pty.ts";
import { CONSUMERS } from "./support/registry.ts";
import { NODE, output, run, scratch } from "./support/run.ts";

const { project, tarball, installed } = await installPackage();

// tests/compat_test.ts has the names of the drop-ins.
const OWN = ENTRIES.filter(({ stem }) =>
  !DROP_INS.some((dropIn) => dropIn.stem === stem)
);

lend(project, ["@types/bun", "@types/node"]);

const tool = (path) => [NODE, join(ROOT, "node_modules", path)];

/** The names that each entry exports, by `import` and by `require`. */
async function exportsIn(cwd) {
  const script = `
    const names = (exports) => Object.keys(exports).sort();
    Promise.all(${
    JSON.stringify(
      OWN.map(({ specifier }) => specifier),
    )
  }
      .map(async (name) => [names(await import(name)), names(require(name))]))
      .then((all) => console.log(JSON.stringify(all)));`;
  return JSON.parse(
    await output([NODE, "--input-type=commonjs", "-e", script], { cwd }),
  );
}

it("each entry exports what its source does, by import and by require", async () => {
  const sources = await Promise.all(
    OWN.map(({ stem }) => import(`../${stem}.ts`)),
  );
  assertEquals(
    await exportsIn(project),
    sources.map((source) => [Object.keys(source), Object.keys(source)]),
  );
});

it("the flattened files answer as the source does", async () => {
  const hosts = [...CASES, ...CAPTURES].map(({ env, platform, isTTY }) => ({
    env,
    platform,
    isTTY,
  }));
  const answers = (
    terminal,
    host,
  ) => [terminal(["--color"], host), terminal([], host).why("canAsk")];
  const script = `
    const hosts = JSON.parse(require("node:fs").readFileSync(0));
    const name = "@roundel/terminal/auto";
    import(name).then((esm) => console.log(JSON.stringify(
      [esm, require(name)].map(({ terminal }) => hosts.map((host) => (${answers})(terminal, host))),
    )));`;
  const printed = await output([NODE, "--input-type=commonjs", "-e", script], {
    cwd: project,
    input: JSON.stringify(hosts),
  });
  const expected = hosts.map((host) => answers(terminal, host));
  assertEquals(printed.trim(), JSON.stringify([expected, expected]));
});

it("package.json can be required", async () => {
  const script = `require("@roundel/terminal/package.json").name`;
  assertEquals(
    await output([NODE, "-p", script], { cwd: project }),
    "@roundel/terminal\n",
  );
});

it("the tarball holds only code and types, with no shim or polyfill", () => {
  const files = filesIn(installed);
  assertEquals(
    files.filter((path) => !/^esm\/.*\.js$|^types\//.test(path)),
    [
      ...ENTRIES.flatMap((
        { stem, required },
      ) => [`flat/${stem}.js`, `script/${required}.js`]),
      ...["flat/_shared.js", "script/_shared.js", "script/package.json"],
      ...["package.json", "LICENSE", "README.md"],
    ].sort(),
  );
  for (
    const path of files.filter((path) => /^(esm|flat|script)\//.test(path))
  ) {
    assertNotMatch(
      path + Deno.readTextFileSync(join(installed, path)),
      /_dnt\.|dntShim|dntGlobalThis|_test\./,
    );
  }
});

it("the package installs at most 825 kB, in at most 260 files", () => {
  const { bytes, files } = measureFolder(installed);
  assert(bytes <= 825_000 && files <= 260, `${bytes} bytes in ${files} files`);
});

it("an editor finds a doc comment for each public name", () => {
  const { checker, exportsOf } = readTypes(installed);
  const symbols = OWN.flatMap(({ stem }) => exportsOf(stem));
  assert(symbols.some(({ name }) => name === "askWith"));
  assertEquals(
    symbols.filter((symbol) =>
      checker.getAliasedSymbol(symbol).getDocumentationComment(checker)
        .length === 0
    ).map(({ name }) => name),
    [],
  );
});

/** A program that asks unless it is given `--yes`. */
const ASKING = join(project, "asking.mjs");
Deno.writeTextFileSync(
  ASKING,
  `import { confirm } from "@roundel/terminal/ask";
  console.log(process.argv.includes("--yes") || await confirm("Go?"));`,
);

it("/ask loads the shared file only when a question is put", async () => {
  const cwd = scratch();
  cpSync(installed, join(cwd, "node_modules/@roundel/terminal"), {
    recursive: true,
    filter: (path) => !path.endsWith("_shared.js"),
  });
  copyFileSync(ASKING, join(cwd, "main.mjs"));
  assertEquals(await output([NODE, "main.mjs", "--yes"], { cwd }), "true\n");
  const { stderr } = await run([NODE, "main.mjs"], { cwd });
  assertStringIncludes(stderr, "_shared.js");
});

it("Rollup makes one file of a program that asks, and it runs alone", async () => {
  const cwd = scratch();
  // As for a command, `node` is matched too. Rollup refuses `--file` for several chunks.
  const plugin = `node-resolve={exportConditions:["node"]}`;
  await output([
    ...tool("rollup/dist/bin/rollup"),
    ...[ASKING, "--plugin", plugin, "--file", join(cwd, "one.mjs"), "--silent"],
  ], { cwd: ROOT });
  const { stdout, stderr } = await run([NODE, "one.mjs"], { cwd });
  assertEquals(stdout, "false\n");
  assertStringIncludes(stderr, "stdin is not a terminal");
});

/** A checkout with nothing built, which npm builds with tsc when it packs it. */
const bare = scratch();
const scripts = readdirSync(join(ROOT, "npm")).filter((name) =>
  name.endsWith(".mjs")
).map((name) => `npm/${name}`);
copyInto(bare, [
  ...PUBLISHED,
  ...scripts,
  ".gitignore",
  "scripts/install.mjs",
  "LICENSE",
  "README.md",
  "deno.json",
  "package.json",
  "package-lock.json",
]);
symlinkSync(
  join(ROOT, "node_modules"),
  join(bare, "node_modules"),
  "junction",
);
const fromGit = await installPackage(bare);

const manifestIn = (folder) =>
  JSON.parse(Deno.readTextFileSync(join(folder, "package.json")));

it("a bare checkout builds itself when packed, as in an install from git", async () => {
  assertEquals(await exportsIn(fromGit.project), await exportsIn(project));
  assertEquals(
    Object.keys(manifestIn(fromGit.installed).scripts).filter((name) =>
      /^(prepare|(pre|post)?install)$/.test(name)
    ),
    [],
  );
  const bin = await npm(
    ["exec", "roundel-terminal", "variables"],
    fromGit.project,
  );
  assertStringIncludes(bin, "FORCE_TTY");
});

// `npm test` builds npm/dist with tsc too, and then there is nothing to compare.
it("dnt and tsc give the same files, code and public types", {
  ignore: manifestIn(DIST)._generatedBy !== "dnt",
}, () => {
  const built = join(bare, "npm/dist");
  assertEquals(filesIn(built), filesIn(DIST));
  for (const path of filesIn(DIST).filter((path) => /\.c?js$/.test(path))) {
    const [ours, dnts] = [built, DIST].map((folder) =>
      Deno.readTextFileSync(join(folder, path))
    );
    assertEquals(ours, dnts, path);
  }
  assertEquals(describeApi(built), describeApi(DIST));
});

it("the package's README links to the repository, where the manual is", () => {
  const relative = /\]\((?!https:|#)/;
  assertNotMatch(Deno.readTextFileSync(join(installed, "README.md")), relative);
  const released = readme("https://example.com/terminal");
  assertNotMatch(released, relative);
  assertMatch(
    released,
    /\]\(https:\/\/example.com\/terminal\/blob\/v\d[\w.-]+\/docs\/asking.md/,
  );
});

it("publint has nothing to say", async () => {
  assertNotMatch(
    await output([...tool("publint/src/cli.js"), "run", tarball, "--strict"]),
    /Suggestions|Warnings/,
  );
});

it("the types are right in every resolution, says attw", async () => {
  const report = await output([
    ...tool("@arethetypeswrong/cli/dist/index.js"),
    tarball,
    "--quiet",
    "--no-definitely-typed",
  ]);
  assertEquals(report, "");
});

async function compile(files, options, tsc = tool("typescript/bin/tsc")) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    lib: ["es2022"],
    types: [],
    ...options,
  };
  for (const [name, fixture] of Object.entries(files)) {
    if (!fixture) continue; // the test has written it
    copyFileSync(join(ROOT, "tests/fixtures", fixture), join(project, name));
  }
  Deno.writeTextFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: Object.keys(files) }),
  );
  assertEquals(await output(tsc, { cwd: project }), "");
}

it("a TypeScript consumer compiles under node16, as ESM and as CommonJS", () =>
  compile({ "a.mts": "consumer.ts", "a.cts": "consumer.ts" }, {
    module: "node16",
  }));

it(
  "TypeScript 4.7 compiles a consumer, and every declaration that it reaches",
  POSIX,
  () => {
    const imports = ENTRIES.map(({ specifier }, index) =>
      `import * as entry${index} from "${specifier}";`
    );
    Deno.writeTextFileSync(join(project, "all.mts"), imports.join("\n"));
    Deno.writeTextFileSync(
      join(project, "all.cts"),
      imports.map((line) =>
        line.replace(/\* as (\w+) from (.*);/, "$1 = require($2);")
      ).join("\n"),
    );
    return compile(
      {
        "a.mts": "consumer.ts",
        "a.cts": "consumer.ts",
        "all.mts": "",
        "all.cts": "",
      },
      { module: "node16" },
      [NODE, join(CONSUMERS, "node_modules/typescript/bin/tsc")],
    );
  },
);

it("a TypeScript consumer compiles under bundler, with the strictest options", () =>
  compile({ "a.ts": "consumer.ts" }, {
    module: "esnext",
    moduleResolution: "bundler",
    exactOptionalPropertyTypes: true,
  }));

it("the small packages pass publint, and have their originals' types", async () => {
  for (const { original, name } of DROP_INS) {
    const folder = join(DIST, "compat", original);
    assertNotMatch(
      await output([
        ...tool("publint/src/cli.js"),
        "run",
        folder,
        "--strict",
        "--pack=false",
      ]),
      /Warnings/,
    );
    cpSync(folder, join(project, "node_modules", name), { recursive: true });
  }
  lend(project, [
    ...DROP_INS.map(({ original }) => original),
    ...["is-interactive-1", "is-unicode-supported-0", "supports-hyperlinks-3"],
  ]);
  await compile({
    "a.mts": "consumer_compat.ts",
    "a.cts": "consumer_compat.cts",
  }, {
    module: "node16",
    types: ["node"],
  });
});

it("the streams of askWith fit the prompt libraries", POSIX, () => {
  lend(project, ["@clack/prompts", "@inquirer/prompts"]);
  lend(project, ["@types/prompts", "enquirer", "ink", "prompts"], CONSUMERS);
  return compile({ "a.mts": "consumer_prompts.ts" }, {
    module: "node16",
    types: ["node"],
    skipLibCheck: true,
  });
});

it("the real process and Bun type-check as arguments", () => {
  return compile({ "a.ts": "consumer_bun.ts" }, {
    module: "preserve",
    types: ["bun", "node"],
    exactOptionalPropertyTypes: true,
    skipLibCheck: true,
  });
});
