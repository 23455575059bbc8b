// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { AGENTS } from "../terminal.ts";
import { AGENT_SAMPLES, NEEDS_NO_TERMINAL } from "../tests/data/agents.ts";
import { AGENT_TABLE } from "./_agent_table.ts";
import { detectAgent, isAgent } from "./agent.ts";

const TERMINAL = { stdin: true, stdout: true };
const PIPES = { stdin: false, stdout: false };
const nameOf = (env, isTTY) => detectAgent({ env, isTTY })?.name;

it("every agent has samples", () => {
  assertEquals(AGENT_TABLE.map(({ name }) => name), Object.keys(AGENT_SAMPLES));
});

for (const [name, envs] of Object.entries(AGENT_SAMPLES)) {
  it(`detectAgent finds ${name}`, () => {
    for (const env of envs) {
      const [variable] = Object.keys(env);
      assertEquals(detectAgent({ env, isTTY: PIPES }), { name, variable });
      assertEquals(isAgent({ env, isTTY: PIPES }), true);

      const otherwise = NEEDS_NO_TERMINAL.includes(variable) ? undefined : name;
      assertEquals([nameOf(env, TERMINAL), nameOf(env, undefined)], [
        otherwise,
        otherwise,
      ]);

      for (const missing of Object.keys(env)) {
        assertEquals(
          isAgent({ env: { ...env, [missing]: undefined }, isTTY: PIPES }),
          false,
          missing,
        );
      }
    }
  });
}

it("detectAgent names the agent that borrows a marker, and the agent inside an editor", () => {
  assertEquals(nameOf({ CLAUDECODE: "1", AGENT: "amp" }), "amp");
  assertEquals(nameOf({ CLAUDECODE: "1", OMPCODE: "1" }), "oh-my-pi");
  assertEquals(nameOf({ OPENCODE: "1", KILO_PID: "7" }), "kilo");
  assertEquals(nameOf({ CURSOR_AGENT: "1", AUGMENT_AGENT: "1" }), "auggie");
});

it("detectAgent leaves a person in opencode's or Kilo's terminal pane alone", () => {
  for (
    const [name, env] of Object.entries({
      opencode: { OPENCODE: "1", OPENCODE_TERMINAL: "1" },
      kilo: { OPENCODE: "1", KILO_PID: "7", KILO_TERMINAL: "1" },
    })
  ) {
    assertEquals(
      [TERMINAL, PIPES, undefined].map((isTTY) => nameOf(env, isTTY)),
      [undefined, name, undefined],
    );
  }
});

it("detectAgent knows OpenCode's desktop app, and leaves its terminal pane alone", () => {
  const app = { OPENCODE_CLIENT: "desktop" };
  const pane = { ...app, OPENCODE_TERMINAL: "1" };
  assertEquals(
    [
      nameOf(app, TERMINAL),
      nameOf(pane, PIPES),
      nameOf(pane, TERMINAL),
      nameOf({ OPENCODE_CLIENT: "cli" }, PIPES),
    ],
    ["opencode", "opencode", undefined, undefined],
  );
});

it("detectAgent tells a stream that is no terminal from one that is left out", () => {
  const env = { TERM_PROGRAM: "kiro" };
  assertEquals(nameOf(env, { stdin: undefined, stdout: undefined }), "kiro");
  assertEquals(nameOf(env, { stdin: false }), undefined);
  assertEquals(nameOf(env, { stdin: false, stdout: true }), undefined);
  assertEquals(nameOf(env, { stdin: true, stdout: false }), undefined);
  assertEquals(nameOf({ ...env, stdin: "0", stdout: "0" }), undefined);
});

it("detectAgent counts no look-alike", () => {
  for (
    const env of [
      { CURSOR_TRACE_ID: "a", CURSOR_EXTENSION_HOST_ROLE: "user" },
      { TERM_PROGRAM: "WarpTerminal", ANTIGRAVITY_CLI_ALIAS: "agy" },
      { ZED_TERM: "true", GIT_PAGER: "cat", PAGER: "less" },
      { ZED_TERM: "true", GIT_PAGER: "delta", PAGER: "" },
      { REPL_ID: "a", REPLIT_SESSION: "user-agent-1" },
      {
        COPILOT_GITHUB_TOKEN: "a",
        COPILOT_MODEL: "a",
        GOOSE_PROVIDER: "a",
        AIDER_API_KEY: "a",
        CODEX_HOME: "a",
      },
      { PATH: "~/.pi/agent/bin", EDITOR: "devin" },
      { GROK_AGENT: "reviewer", CODEX_MANAGED_BY_NPM: "1", QWEN_CODE_CLI: "a" },
      { AGENT: "1" },
      { AGENT: "codex" },
      { AGENT: "example" },
      { AGENT_NAME: "amp", CLAUDECODE_X: "1" },
      {
        OPENCLAW_SHELL: "tui-local",
        OR_APP_NAME: "Other",
        AWS_EXECUTION_ENV: "AWS_Lambda_nodejs20.x",
      },
      { CLINE_ACTIVE: "false", COPILOT_CLI: "0", QWEN_CODE: "" },
    ]
  ) {
    assertEquals(nameOf(env, PIPES), undefined, JSON.stringify(env));
  }
});

it("there is an agent whenever one of AGENTS is set", () => {
  for (const variable of AGENTS) {
    for (const value of ["1", "0", "false", "@"]) {
      assertEquals(
        detectAgent({ env: { [variable]: value } })?.variable,
        variable,
      );
    }
    assertEquals(isAgent({ env: { [variable]: "" } }), false);
  }
});

it("detectAgent parses AI_AGENT, ahead of any marker", () => {
  for (
    const [value, name, version] of [
      ["crush", "crush"],
      ["TRAE", "trae"],
      ["v0", "v0"],
      [" claude-code ", "claude"],
      ["claude-code_2-1-220_agent", "claude", "2.1.220"],
      ["claude-code_2-1-220_sub_harness", "claude", "2.1.220"],
      ["devin_3000-11-1_agent", "devin", "3000.11.1"],
      ["devinci", "devinci"],
      ["github_copilot_vscode_agent", "copilot"],
      ["github_copilot_cloud_agent", "copilot"],
      ["github_copilot_app_agent", "copilot"],
      ["github-copilot", "copilot"],
      ["github-copilot-cli", "copilot"],
      ["Gemini-CLI@0.9.0-RC1", "gemini", "0.9.0-RC1"],
      ["cursor-cli", "cursor"],
      ["qwen-code", "qwen"],
      ["augment-cli", "auggie"],
      ["some-agent@1.2.3", "some-agent", "1.2.3"],
      ["some-agent@", "some-agent"],
      ["@acme/bot@2", "acmebot", "2"],
      ["my_2nd_agent", "my_2nd_agent"],
      ["my_bot_1-0_agent", "my_bot", "1.0"],
      ["constructor", "constructor"],
      ["__proto__", "__proto__"],
      ["a\x1b[2J\nb@1;`x`", "a2jb", "1x"],
      [`${"n".repeat(99)}@${"9".repeat(99)}`, "n".repeat(64), "9".repeat(64)],
    ]
  ) {
    assertEquals(
      detectAgent({ env: { AI_AGENT: value, CLINE_ACTIVE: "1" } }),
      { name, variable: "AI_AGENT", ...version && { version } },
    );
  }
});

it("detectAgent asks the table when AI_AGENT names nobody", () => {
  for (
    const AI_AGENT of ["1", "true", "TRUE ", "yes", "0", "false", "off", "☃"]
  ) {
    assertEquals(detectAgent({ env: { AI_AGENT } }), {
      name: "unknown",
      variable: "AI_AGENT",
    });
    assertEquals(detectAgent({ env: { AI_AGENT, ROO_ACTIVE: "1" } }), {
      name: "roo",
      variable: "ROO_ACTIVE",
    });
  }
});
