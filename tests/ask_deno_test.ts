// @ts-nocheck: tests need no annotations
// Asking in Deno with few grants or none: in a real pseudo-terminal, where a read that is
// not granted would raise a permission prompt.
import { assertEquals, assertMatch, assertNotMatch } from "@std/assert";
import { it } from "@std/testing/bdd";
import { ASKING } from "./support/asking.ts";
import { atPace, person, sees } from "./support/person.ts";
import { project, reply, scene } from "./support/probing.ts";
import { POSIX } from "./support/pty.ts";
import { DENO, DENO_RUN, forEach, output, run } from "./support/run.ts";

const FORM = [ASKING, "form"];
const PROMPT = ["tests/fixtures/prompting.mjs", "cliffy"];
const deno = (
  grants,
  program,
) => [...DENO_RUN, ...grants, "--node-modules-dir=manual", ...program];

for (
  const grants of [[], ["-RW"], ["--allow-env=CI"], [
    "--allow-env",
    "--deny-env=CI",
  ]]
) {
  const name = grants.join(" ") || "no flag";

  it(`with ${name}, each question reaches a person`, POSIX, async () => {
    const form = await scene(deno(grants, FORM), {
      respond: reply,
      act: person(
        ...[
          "Name?",
          ...atPace(["b", "\x1b[D", "a", "\r"]),
          "Token?",
          "hunter2\r",
        ],
        ...["Region?", "2", "Go?", "y"],
      ),
    });
    const prompt = await scene(deno(grants, PROMPT), {
      respond: reply,
      act: person("Name?", "app\r"),
    });
    assertEquals([form.values, prompt.values], [[["ab", 7, "us", true]], [[
      "app",
    ]]]);
  });

  it(
    `with ${name}, a silent terminal is denied, and told what to grant`,
    POSIX,
    () =>
      forEach(
        [[FORM, [null, null, null, false]], [PROMPT, [null]]],
        async ([program, denials]) => {
          const { screen, values } = await scene(deno(grants, program), {});
          assertEquals(values, [denials]);
          assertMatch(
            screen,
            /did not reply, and \w+ cannot be read; grant --allow-env/,
          );
          assertNotMatch(screen, /Name\?(?!")|Space/);
        },
      ),
  );

  it(`with ${name}, Ctrl+C restores the terminal`, POSIX, async () => {
    const act = person(sees("Name?"), "a\x03");
    assertEquals(
      (await scene(deno(grants, FORM), { respond: reply, act })).code,
      130,
    );
  });
}

it(
  "a variable that can be read still counts, and no query goes out",
  POSIX,
  () =>
    forEach([
      [["--allow-env=CI"], { CI: "true" }],
      [["--allow-env", "--deny-env=CI"], { AI_AGENT: "test" }],
    ], async ([grants, env]) => {
      for (const program of [FORM, PROMPT]) {
        const { screen, queries } = await scene(deno(grants, program), {
          respond: reply,
          env,
        });
        assertMatch(
          screen,
          new RegExp(`Cannot ask.*: ${Object.keys(env)} shows`),
        );
        assertEquals(queries, 0);
      }
    }),
);

it("with no flag, a pipe is told only of the pipe", async () => {
  const { stderr } = await run(deno([], [ASKING]), {
    cwd: project,
    input: "y\n",
  });
  assertMatch(
    stderr,
    /^Cannot ask "Go\?": stdin is not a terminal; connect it/,
  );
});

it("in a notebook, the reason and the hint go to the console", async () => {
  const { stdout, stderr } = await run(deno([], [ASKING, "notebook"]), {
    cwd: project,
  });
  assertMatch(
    stdout,
    /Console: Cannot ask "Go\?": stdin .* Pass --yes\.\n<\[false\]>/,
  );
  assertEquals(stderr, "");
});

it("on Windows, no shell is started to learn about nohup", async () => {
  const started = async (os) =>
    await output([
      DENO,
      "eval",
      `import { wouldUndoNohup } from "./system/_deno.ts";
      Object.defineProperty(Deno, "build", { value: { os: "${os}" } });
      Object.defineProperty(Deno, "Command", { value: function (path) { console.log(path); } });
      wouldUndoNohup();`,
    ]);
  assertEquals([await started("linux"), await started("windows")], [
    "/bin/sh\n",
    "",
  ]);
});
