// @ts-nocheck: tests need no annotations
// The very lines of the README, the guide and asking.md, run as a reader would run them.
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { buildSync } from "esbuild";
import { existsSync, mkdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import config from "../deno.json" with { type: "json" };
import { ROOT } from "../npm/manifest.mjs";
import { installPackage, lend } from "./support/package.ts";
import { person, sees } from "./support/person.ts";
import { atTerminal, POSIX } from "./support/pty.ts";
import {
  BUN,
  DENO,
  environment,
  forEach,
  output,
  scratch,
} from "./support/run.ts";

const { project } = await installPackage();
lend(project, ["@clack/prompts"]);

const read = (path) => Deno.readTextFileSync(join(ROOT, path));
const save = (path, text) => Deno.writeTextFileSync(join(project, path), text);
const blocks = (page, language) =>
  [...read(page).matchAll(/^```(\w+).*\n([^]*?)^```/gm)]
    .filter(([, own]) => own === language).map(([, , code]) => code);

const env = { PATH: dirname(DENO) + delimiter + environment().PATH };

/** Types a line at a shell, and then answers each question. */
async function shell(line, ...answers) {
  const { code, screen } = await atTerminal(["sh", "-c", line], {
    cwd: project,
    env,
    act: person(...answers.flat()),
  });
  // Without the query, and without Deno's own clearing of its progress bar.
  const unseen = ["\x1b[c", "\x1b[0G\x1b[2K\x1b[J"];
  return {
    code,
    screen: unseen.reduce((text, part) => text.replaceAll(part, ""), screen),
  };
}

const [FOR_DENO] = blocks("README.md", "ts");
const [NODE_LINE] = blocks("README.md", "js");
const forNode = (program) => program.replace(/^.* = Deno;\n/m, NODE_LINE);
save("confirm.ts", FOR_DENO);
save("confirm.mjs", forNode(FOR_DENO));

it("the README's program differs in Node by the one line that it shows", () => {
  assertEquals(
    `// @ts-check\n${forNode(FOR_DENO)}`,
    read("examples/confirm.mjs"),
  );
});

it("each line to try prints what the README shows", POSIX, async () => {
  const trials = blocks("README.md", "console")[0].split("$ ").slice(1);
  assertEquals(trials.length, 4);
  await forEach(trials, async (trial) => {
    const [, line, shown] = /(.*)\n([^]*)/.exec(trial);
    const isAsked = shown.startsWith("Deploy?");
    for (const typed of [line, line.replace(/deno .*/, "node confirm.mjs")]) {
      assertEquals(await shell(typed, ...isAsked ? [["Deploy?", "y"]] : []), {
        code: isAsked ? 0 : 1,
        screen: shown,
      });
    }
  });
});

it("the README's program asks under plain deno run too", POSIX, async () => {
  assertStringIncludes(read("README.md"), "`deno run confirm.ts`");
  assertEquals(await shell("deno run confirm.ts", ["Deploy?", "y"]), {
    code: 0,
    screen: "Deploy? Press y for yes, n for no: yes\n✔ Deployed\n",
  });
});

it("the README's lines for a library run, with no grant", POSIX, async () => {
  save("library.ts", `${blocks("README.md", "ts").at(-1)}`);
  const { code, screen } = await shell("NO_COLOR=1 deno run library.ts");
  assertEquals([code, screen], [0, "true true\nfalse\n"]);
});

it("an inherited variable does what the README says", POSIX, async () => {
  const [line] = /CLAUDECODE=1 [^`]*/.exec(read("README.md"));
  const inDeno = (flag) =>
    line.replace(/node .*/, `deno run ${flag} confirm.ts`);
  for (const asking of [line, inDeno("--allow-all")]) {
    const { screen } = await shell(asking, ["Deploy?", "y"]);
    assertStringIncludes(screen, "Deployed");
  }
  assertMatch(
    (await shell(inDeno("--allow-env"))).screen,
    /^Cannot ask.*CLAUDECODE/,
  );
});

/** The guide's files. A block that does not name its file continues the last one. */
const GUIDE = blocks("docs/guide.md", "js").join("\n").split(
  /^\/\/ (\S+\.mjs)\n/m,
);

/** Saves the guide's files in a folder of their own, for a runtime. */
function saveGuide(folder, adapt) {
  mkdirSync(join(project, folder));
  for (let at = 1; at < GUIDE.length; at += 2) {
    save(join(folder, GUIDE[at]), adapt(GUIDE[at + 1]));
  }
}

const asItIs = (code) => code;

/** Gives Deno an import map to the source, and Node and Bun a bundle of it. */
function fromSource(folder) {
  const imports = Object.fromEntries(
    Object.entries(config.exports).map((
      [subpath, path],
    ) => [config.name + subpath.slice(1), join(ROOT, path)]),
  );
  save(join(folder, "map.json"), JSON.stringify({ imports }));
  buildSync({
    entryPoints: [join(project, folder, "create.mjs")],
    outfile: join(project, folder, "bundle.mjs"),
    alias: imports,
    bundle: true,
    format: "esm",
    platform: "node",
    ignoreAnnotations: true,
  });
}

it(
  "the guide's command takes a second try at the name and a pasted token, from the package and the source",
  POSIX,
  () =>
    forEach(
      [
        ["node create.mjs", forNode],
        ["node bundle.mjs", forNode],
        [`${BUN} create.mjs`, forNode],
        [`${BUN} bundle.mjs`, forNode],
        ...["-A", ""].flatMap((flag) => [
          [`deno run ${flag} create.mjs`, asItIs],
          [`deno run ${flag} --import-map=map.json create.mjs`, asItIs],
        ]),
      ].entries(),
      async ([index, [line, adapt]]) => {
        // With no flag, Deno would ask whether git may be started.
        const startsGit = !line.includes("run  ");
        const folder = `guide-${index}`;
        saveGuide(
          folder,
          (code) =>
            adapt(startsGit ? code : code.split("const { status } = spawn")[0]),
        );
        fromSource(folder);

        const { code, screen } = await shell(
          `cd ${folder}; ${line}`,
          ["Name?", "my lib\r", "Use no spaces.", "my-lib\r"],
          ["Template?", "2"],
          ["one?", "\x1b[200~hunter2\n\x1b[201~", sees("*******"), "\r"],
          ["my-lib?", "\r"],
        );
        assertStringIncludes(screen, "(hidden) *******\nCreate my-lib?");
        assertStringIncludes(
          screen,
          "\x1b[32m✔\x1b[0m Creating the lib my-lib.",
        );
        assertEquals([code, existsSync(join(project, folder, "my-lib/.git"))], [
          0,
          startsGit,
        ]);
      },
    ),
);

it(
  "the guide's flags, tests and prompt work, in Deno and Node",
  POSIX,
  async () => {
    assertStringIncludes(read("docs/guide.md"), NODE_LINE.trim());
    for (
      const [folder, adapt, start, test] of [
        [
          "in-deno",
          asItIs,
          "deno run --allow-all",
          "deno test --allow-all --no-check",
        ],
        ["in-node", forNode, "node", "node --test"],
      ]
    ) {
      saveGuide(folder, adapt);
      const line = `cd ${folder}; ${start} create.mjs`;
      assertEquals(
        await shell(`${line} --yes --name=mine --template=app --no-color`),
        { code: 0, screen: "✔ Creating the app mine.\n" },
      );
      const { screen } = await shell(`${line} --yes --no-input`);
      assertMatch(
        screen,
        /^Cannot ask "Name\?": --no-input .* Pass --name.*\n$/,
      );
      assertMatch(
        await output(["sh", "-c", test], { cwd: join(project, folder), env }),
        /pass 2|2 passed/,
      );

      const tools = await shell(`cd ${folder}; ${start} with_clack.mjs`, [
        "Tools?",
        " \r",
      ]);
      assertMatch(tools.screen, /\[ .*lint.* \]\n$/);
    }
  },
);

it("tmux answers a question as asking.md says, even in CI", POSIX, async () => {
  const printed = await output(
    ["sh", "-c", blocks("docs/asking.md", "sh")[0]],
    {
      cwd: project,
      env: { CI: "true", HOME: project, TMUX_TMPDIR: scratch("/tmp") },
    },
  );
  assertStringIncludes(printed, "Deployed");
});
