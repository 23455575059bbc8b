// @ts-nocheck: tests need no annotations
// tests/cli_test.ts runs the real command.
import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { it } from "@std/testing/bdd";
import config from "../deno.json" with { type: "json" };
import { explain } from "../policy/mod.ts";
import { terminal } from "../tests/support/policy.ts";
import { VARIABLES } from "./_generated.ts";
import { run } from "./_run.ts";

const PROBED = { attended: false, typed: "hunter2" };
const probe = (host) => ({ ...host, probed: PROBED });
const call = (line, host = terminal()) => run(line.split(" "), host, { probe });

it("--probe probes first, and shows all that it learnt but the keys", async () => {
  assertEquals(await call("is person"), { code: 0 });
  assertEquals(await call("is person --probe"), { code: 1 });
  assertEquals(JSON.parse((await call("--probe --json")).stdout).probed, {
    attended: false,
  });

  const refused = await run(["--probe", "status"], terminal(), {
    probe: () => assert(false),
  });
  assertEquals(refused.code, 2);
});

it("--json is explain's answers for the terminal, with the runtime and the streams", async () => {
  const { env, isTTY } = terminal({ TERM: "xterm-256color" });
  const { stdout, code } = await call("--json", { env, isTTY });
  assertEquals([JSON.parse(stdout), code], [{
    ...explain({ env, isTTY }),
    runtime: null,
    platform: null,
    isTTY,
  }, 0]);
});

it("is answers by its exit code, and with --json by value and reason too", async () => {
  for (
    const [question, env, value, reason] of [
      ["interactive", { QWEN_CODE: "1" }, true, "stdin"],
      ["interactive", { CI: "false" }, false, "CI is set"],
      ["unicode", { FORCE_UNICODE: "0" }, true, "TERM"],
      ["unicode", { TERM: "linux" }, false, "TERM"],
      ["person", { CI: "false" }, true, "stdin and stderr"],
      ["person", { QWEN_CODE: "1" }, false, "QWEN_CODE"],
      [
        "agent",
        { QWEN_CODE: "1", FORCE_TTY: "1" },
        true,
        "QWEN_CODE shows a coding agent (qwen)",
      ],
      ["agent", {}, false, "Neither AI_AGENT"],
      ["ci", { CI: "1", RENDER: "1", QWEN_CODE: "1" }, true, "CI is on"],
      ["ci", { TRAVIS: "1" }, true, "TRAVIS shows a CI build (travis)"],
      [
        "ci",
        { TRAVIS: "1", CI: "0" },
        false,
        "CI is off, which overrides TRAVIS",
      ],
      ["ci", {}, false, "Neither CI"],
      ["color", {}, true, "TERM"],
      ["color", { NO_COLOR: "1" }, false, "NO_COLOR"],
      ["hyperlinks", { TERM: "foot" }, true, "foot"],
      ["hyperlinks", {}, false, "TERM"],
      ["browser", { DISPLAY: ":0" }, true, "DISPLAY"],
      ["browser", {}, false, "DISPLAY"],
      ["light", { CLITHEME: "light" }, true, "CLITHEME"],
      ["light", {}, false, "CLITHEME"],
      ["dark", { COLORFGBG: "15;0" }, true, "COLORFGBG"],
      ["dark", {}, false, "COLORFGBG"],
      ["ssh", { SSH_TTY: "x" }, true, "SSH_TTY"],
      ["wsl", { WSL_INTEROP: "x" }, true, "WSL_INTEROP"],
      ["container", { CODESPACES: "true" }, true, "CODESPACES"],
      ["container", { SSH_TTY: "x", WSL_INTEROP: "x" }, false, "container"],
      ["motion", {}, true, "stdout"],
      ["motion", { REDUCED_MOTION: "1" }, false, "REDUCED_MOTION"],
    ]
  ) {
    const code = value ? 0 : 1;
    assertEquals(await call(`is ${question}`, terminal(env)), { code });

    const json = await call(`--json is ${question}`, terminal(env));
    assertEquals([json.code, JSON.parse(json.stdout).value], [code, value]);
    assertStringIncludes(JSON.parse(json.stdout).reason, reason);
  }
});

it("is asks about stdout's colour and motion, and about a person on stderr", async () => {
  const codes = (isTTY) =>
    Promise.all(
      ["color", "motion", "person"].map(async (name) =>
        (await run(["is", name], terminal({}, isTTY), {})).code
      ),
    );
  assertEquals(await codes({ stdout: false }), [1, 1, 0]);
  assertEquals(await codes({ stderr: false }), [0, 0, 1]);
});

it("the command obeys --color, wherever it stands", async () => {
  const piped = terminal({}, { stdout: false });
  for (
    const line of [
      "--color is color",
      "--color always is color",
      "is color --color=256",
    ]
  ) {
    assertEquals(await call(line, piped), { code: 0 });
  }
  assertEquals(await call("is --no-color color"), { code: 1 });
  assertStringIncludes((await call("--color", piped)).stdout, "\x1b[32m");
  assertEquals((await call("--color never")).stdout.includes("\x1b"), false);
});

it("variables prints one a line, or a flag", async () => {
  assertEquals(await call("variables"), {
    stdout: `${VARIABLES.join("\n")}\n`,
    code: 0,
  });
  assertEquals(await call("variables --deno"), {
    stdout: `--allow-env=${VARIABLES}\n`,
    code: 0,
  });
});

it("--help and --version win over the rest of the call", async () => {
  for (const line of ["--help", "-h", "is --help", "--version --help"]) {
    const { stdout, code } = await call(line);
    assertEquals(code, 0);
    assertMatch(stdout, /^([ -~]{0,80}\n)+$/);
    assertStringIncludes(stdout, "\n  motion  ");
  }
  for (const line of ["--version", "-v"]) {
    assertEquals(await call(line), { stdout: `${config.version}\n`, code: 0 });
  }
});

it("a wrong call exits 2, names the cause and points to --help", async () => {
  for (
    const [line, cause] of [
      ["status", `Unknown command "status"`],
      ["", `Unknown command ""`],
      ["--jsno", `Unexpected argument "--jsno"`],
      ["--deno", `"--deno"`],
      ["--color=purple", `"--color=purple"`],
      ["is", "Missing question"],
      ["is constructor", `Unknown question "constructor"`],
      ["is ci agent", `Unexpected argument "agent"`],
      ["is ci --deno", `"--deno"`],
      ["variables --json", `"--json"`],
      ["variables all", `"all"`],
      [`\x1b[2J\x9b${"x".repeat(200)}`, `"?[2J?xxx`],
    ]
  ) {
    const { stdout, stderr, code } = await call(line);
    assertEquals([stdout, code], [undefined, 2]);
    assertStringIncludes(stderr, cause);
    assertStringIncludes(stderr, "--help");
    assertNotMatch(stderr, /[^ -~\n]|.{81}/);
  }
});
