// @ts-nocheck: tests need no annotations
// Who is asked, and who is not: in a real pseudo-terminal.
import {
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { VARIABLES } from "../cli/_generated.ts";
import { ASKING, MUTE, QUESTION, testsOf } from "./support/asking.ts";
import { lend } from "./support/package.ts";
import { ahead, person, sees } from "./support/person.ts";
import { project, reply, scene } from "./support/probing.ts";
import {
  inTerminal,
  LINUX,
  POSIX,
  printed,
  withColumns,
} from "./support/pty.ts";
import { CONSUMERS } from "./support/registry.ts";
import {
  DENO_RUN,
  environment,
  forEach,
  NODE,
  NODE_18,
  output,
  run,
  scratch,
  WITHOUT_PROC,
  WITHOUT_PROGRAMS,
} from "./support/run.ts";

const test = testsOf(ASKING);

test("with nobody there it denies in one line, and a fake shows nothing", async ({ ask }) => {
  for (
    const [words, env, reason] of [
      ["", { CI: "1" }, "CI shows a CI build"],
      ["--no-input", {}, "--no-input is on"],
      ["probed --no-input", {}, "--no-input is on"],
      ["", { TURBO_HASH: "1" }, "TURBO_HASH shows a runner"],
      ["fake", {}],
    ]
  ) {
    const { screen } = await ask(words, [], { env });
    const line = reason
      ? `Cannot ask "Go\\?": ${reason}.* Pass --yes\\.\\n`
      : "";
    assertMatch(
      screen,
      new RegExp(`^pid \\d+\\.\\n${line}<\\[false\\]>\\nexit 0`),
    );
  }
});

test("piped text never answers, whatever is set or claimed", async ({ start }) => {
  for (
    const [word, env] of [["", {}], ["", { FORCE_TTY: "1" }], ["claims", {}]]
  ) {
    const options = { cwd: project, env, input: "y" };
    const { stdout, stderr } = await run([...start, ASKING, word], options);
    assertStringIncludes(stdout, "<[false]>");
    assertMatch(stderr, /^Cannot ask "Go\?": stdin is not a terminal[^\n]*\n$/);
  }
});

test("a question that nobody would see is denied, whatever the host claims", async ({ ask }) => {
  const { screen } = await ask("claims", [], { script: `"$@" 2>&1 | cat` });
  assertMatch(
    screen,
    /Cannot ask "Go\?": stderr is not a terminal.*\n<\[false\]>/,
  );
});

test("whenPiped asks on the controlling terminal", async ({ ask, inspects }) => {
  const script = `yes | "$@" 2>/dev/null`;
  const { values, screen } = await ask(
    "whenPiped",
    inspects ? ["Go?", "n"] : [],
    { script },
  );
  assertEquals([values, screen.includes(`${QUESTION}no\n`)], [
    [[false]],
    inspects,
  ]);
});

test("whenPiped leaves the keys to a pager, a watcher, and a program that has the terminal raw", async ({ ask, inspects }) => {
  if (!inspects) return;
  const nodemon = join(scratch(), "nodemon");
  writeFileSync(
    nodemon,
    `require("child_process").spawnSync(process.argv[2], process.argv.slice(3), { stdio: ["ignore", 1, 2] })`,
  );
  for (
    const [script, reason] of [
      [`echo | "$@" 2>&1 | less -FX`, "A pager is reading"],
      [`node ${nodemon} "$@"`, "(nodemon) is taking the terminal's input"],
      // As lazygit runs a hook.
      [
        `stty -icanon; "$@" </dev/null; stty icanon`,
        "Another program is reading",
      ],
    ]
  ) {
    const { screen, queries } = await ask("whenPiped", [], { script });
    assertStringIncludes(screen, reason);
    assertEquals(queries, 0);
  }
});

test("a background job is denied, and an inherited variable is not", async ({ ask, inspects }) => {
  const env = { CLAUDECODE: "1" };
  const live = await ask("", [], { env, ...MUTE });
  assertStringIncludes(live.screen, 'Cannot ask "Go?": CLAUDECODE shows');
  assertNotMatch(live.screen, /Press y/);
  if (!inspects) return;

  const background = await ask("", [], { script: `set -m; "$@" & wait $!` });
  assertStringIncludes(background.screen, "background job");
  for (const script of [`"$@"`, `"$@" | cat`]) {
    assertEquals((await ask("", ["Go?", "y"], { script, env })).values, [[
      true,
    ]]);
  }
});

test("a person is asked from a parent's spinner", async ({ ask }) => {
  const parent =
    `const spinner = (await import("@clack/prompts")).spinner(); spinner.start();
    (await import("child_process")).spawnSync(process.argv[1], process.argv.slice(2), { stdio: "inherit" });
    spinner.stop()`;
  const script = `node --input-type=module -e '${parent}' "$@"`;
  assertEquals((await ask("", ["Go?", "y"], { script })).values, [[true]]);
});

test("a person is asked from a shell's key binding", async ({ ask }) => {
  const script = `COMMAND="$*" PS1='Ready?' bash --norc +o history -i`;
  const { values } = await ask("", [
    ...["Ready?", `bind -x '"\\C-t": $COMMAND'\r`, sees("Ready?", 2), "\x14"],
    ...["Go?", "y", sees("]>"), 300, "exit\r"],
  ], { script });
  assertEquals(values, [[true]]);
}, LINUX);

test("a silent terminal is denied after 10 seconds, whatever is beside or was piped", ({ ask, inspects }) =>
  forEach([
    [inspects ? "child" : "", []],
    // As `… | ssh -tt` delivers lines.
    ["late", [ahead("y\n"), "Go?", 2500, "y\n", 1000, "y\n"]],
  ], async ([words, steps]) => {
    const { screen } = await ask(words, steps, MUTE);
    assertMatch(
      screen,
      /no: \nCannot ask "Go\?": .* in 10 seconds.*FORCE_TTY.*\n<\[false\]>/,
    );
  }));

it("a person has no time limit", POSIX, () =>
  forEach([
    [{ respond: reply }, [], false],
    [{}, ["x"], false],
    [{ env: { FORCE_TTY: "1" } }, [], true],
    [{ env: { TERM: "dumb" } }, [], true],
  ], async ([terminal, keys, isReminded]) => {
    const act = person("Go?", ...keys, 11_000, "y");
    const { values, screen } = await scene([NODE, ASKING], {
      ...terminal,
      act,
    });
    assertEquals(
      [values, screen.includes(`an answer. Pass --yes.\n${QUESTION}`)],
      [[[true]], isReminded],
    );
  }));

it("piped lines approve no later question either", POSIX, async () => {
  const act = person(ahead("y\n"), "Sure?", 2500, "y\n");
  const { values } = await scene([NODE, ASKING, "late", "again"], { act });
  assertEquals(values, [[false, false]]);
});

it(
  "a person is asked where stty, ps and tmux never finish",
  POSIX,
  async () => {
    const bin = scratch();
    for (const name of ["stty", "ps", "tmux"]) {
      writeFileSync(join(bin, name), "#!/bin/sh\nexec sleep 100\n");
      chmodSync(join(bin, name), 0o755);
    }
    const script = `PATH=${bin}:${environment().PATH} TMUX=/nowhere,1,0 "$@"`;
    for (const hidden of [[], [WITHOUT_PROC]]) {
      const { values } = await scene([
        NODE,
        WITHOUT_PROGRAMS,
        ...hidden,
        ASKING,
      ], {
        script,
        respond: reply,
        act: person("Go?", "y"),
      });
      assertEquals(values, [[true]]);
    }
  },
);

it(
  "a person with an inherited variable is asked where ps is slow, and names few terminals",
  POSIX,
  async () => {
    const bin = scratch();
    const ps = (await output(["sh", "-c", "command -v ps"])).trim();
    const slow =
      `#!/bin/sh\ncase "$*" in *-A*tty=*) exit 1; esac\nsleep 1.2; exec ${ps} "$@"\n`;
    writeFileSync(join(bin, "ps"), slow, { mode: 0o755 });
    const { values } = await scene([
      NODE,
      WITHOUT_PROGRAMS,
      WITHOUT_PROC,
      ASKING,
    ], {
      script: `PATH=${bin}:$PATH CLAUDECODE=1 "$@"`,
      respond: reply,
      act: person("Go?", "y"),
    });
    assertEquals(values, [[true]]);
  },
);

it(
  "nobody is asked in a worker of the real Vitest, which sets FORCE_TTY",
  POSIX,
  async () => {
    const folder = join(project, "vitest");
    lend(folder, ["vitest"], CONSUMERS);
    writeFileSync(
      join(folder, "ask.test.mjs"),
      `import { test } from "vitest";
    import { terminal } from "@roundel/terminal/auto";
    test("prints", () => console.log("<" + JSON.stringify([process.env.FORCE_TTY, terminal().canAsk]) + ">"));`,
    );
    const command = [NODE, "node_modules/vitest/vitest.mjs", "run"];
    const { screen } = await inTerminal(command, { cwd: folder });
    assertEquals(printed(screen), [["true", false]]);
  },
);

it(
  "node 18 asks too, and so does a program with no controlling terminal, unless that is raw",
  POSIX,
  async () => {
    const asked = { respond: reply, act: person("Go?", "y") };
    assertEquals((await scene([NODE_18, ASKING], asked)).values, [[true]]);

    const detached = [
      NODE_18,
      "-e",
      `require("child_process").spawn("node", ["${ASKING}"], { detached: true, stdio: "inherit" })`,
    ];
    assertEquals((await scene(detached, asked)).values, [[true]]);
    const raw = await scene(detached, {
      script: `stty -icanon; "$@"; stty icanon`,
    });
    assertStringIncludes(raw.screen, "Another program is reading");
  },
);

it("a silent terminal is denied where there is no stty", POSIX, async () => {
  const node = (await output([NODE, "-p", "process.execPath"])).trim();
  const { screen } = await scene([node, WITHOUT_PROGRAMS, ASKING], {
    script: `PATH=/nowhere "$@"`,
  });
  assertStringIncludes(screen, "in 10 seconds");
});

test("a dumb terminal with no size has nobody at it", async ({ start }) => {
  const { screen } = await scene(withColumns(0, [...start, ASKING]), {
    env: { TERM: "dumb" },
  });
  assertStringIncludes(
    screen,
    '"Go?": TERM is dumb and the terminal has no size',
  );
});

it(
  "under Node's permission model a person is asked, whatever is granted",
  POSIX,
  async () => {
    const help = await output([NODE, "--help"]);
    const model = /^ +--permission /m.test(help)
      ? "--permission"
      : "--experimental-permission";
    await forEach([[], ["--allow-child-process"], [
      "--allow-child-process",
      "--allow-fs-write=*",
    ]], async (grants) => {
      for (const readable of ["*", `${project}/*`]) {
        const command = [
          NODE,
          model,
          `--allow-fs-read=${readable}`,
          ...grants,
          ASKING,
        ];
        const { values } = await scene(command, {
          respond: reply,
          act: person("Go?", "y"),
        });
        assertEquals(values, [[true]]);
      }
    });
  },
);

it(
  "under any of Deno's grants it asks, and raises no prompt",
  POSIX,
  () =>
    forEach([
      [["--allow-all", "--deny-env=CI"]],
      [[`--allow-env=${VARIABLES}`]],
      [["--allow-env", "--allow-read", "--allow-run"]],
      [["--allow-all", "--deny-run=stty"]],
    ], async ([grants]) => {
      const { screen } = await scene([
        ...DENO_RUN,
        ...grants,
        "--node-modules-dir=manual",
        ASKING,
      ], {
        respond: reply,
        act: person("Go?", "y"),
      });
      assertMatch(screen, /<\[true\]>/);
    }),
);

it("the notice names the question by its first line, as plain text", async () => {
  const program =
    `import { askWith, choose, text } from "@roundel/terminal/ask";
    await text("\\n\\x1b[1m Name\\x07?\\r\\nOr not?");
    await choose("Which?", ["a"], { hint: "Pass --a." });
    await text("");
    await askWith(() => {});`;
  const { stderr } = await run([NODE, "--input-type=module", "-e", program], {
    cwd: project,
  });
  assertEquals(stderr.match(/^.*(?=: stdin is not)/gm), [
    'Cannot ask "Name\\x07?"',
    'Cannot ask "Which?"',
    "Cannot ask",
    "Cannot ask",
  ]);
});
