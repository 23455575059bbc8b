// @ts-nocheck: tests need no annotations
import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { terminal } from "../tests/support/policy.ts";
import { audience, outputMode } from "./mod.ts";

const ALONE = { agent: null, attended: true };
const under = (name, sameTerminal) => ({ agent: { name, sameTerminal } });

it("a marker stands unless the probe shows it to have leaked", () => {
  for (
    const [env, probed, expected, isTTY] of [
      [{ CLAUDECODE: "1", AI_AGENT: "claude-code" }, ALONE, "person"],
      [{ CLAUDECODE: "1" }, { agent: null }, "agent claude CLAUDECODE"],
      [{ CLAUDECODE: "1" }, { attended: true }, "agent claude CLAUDECODE"],
      [{ CLAUDECODE: "1", CI: "1" }, ALONE, "ci CI"],
      [
        { CLAUDECODE: "1", CURSOR_AGENT: "1" },
        ALONE,
        "agent cursor CURSOR_AGENT",
      ],
      [
        { COPILOT_CLI: "1", COPILOT_AGENT: "1" },
        ALONE,
        "agent copilot COPILOT_AGENT",
      ],
      [{ COPILOT_CLI: "1", CLINE_CONNECTOR_CLI_LAUNCH: "1" }, ALONE, "person"],
      [{ CLINE_ACTIVE: "1" }, ALONE, "agent cline CLINE_ACTIVE"],
      [
        { AI_AGENT: "github_copilot_vscode_agent" },
        ALONE,
        "agent copilot AI_AGENT",
      ],
      [{ AI_AGENT: "1" }, ALONE, "agent unknown AI_AGENT"],
      [{ KILO_PID: "1", OPENCODE: "1" }, under("kilo", true), "person"],
      [
        { CLAUDECODE: "1", QWEN_CODE: "1" },
        under("claude", true),
        "agent qwen QWEN_CODE",
      ],
      [{ CLAUDECODE: "1" }, under("claude", true), "agent claude CLAUDECODE", {
        stdin: false,
      }],
      [
        { CLAUDECODE: "1", CODEX_CI: "1" },
        under("codex", false),
        "agent codex CODEX_CI",
      ],
      [{}, under("continue", false), "agent continue"],
      [
        { OPENCODE: "1", OPENCODE_TERMINAL: "1" },
        under("opencode", false),
        "person",
      ],
      [{ FORCE_TTY: "1" }, under("continue", false), "person FORCE_TTY"],
      [{}, { foreground: false }, "script"],
      [{}, { attended: false }, "script"],
    ]
  ) {
    const host = { ...terminal(env, isTTY), probed };
    const { kind, name, variable } = audience(host);
    assertEquals(
      [kind, name, variable].filter(Boolean).join(" "),
      expected,
      JSON.stringify(host),
    );
    assertEquals(
      outputMode(host),
      ["agent", "ci"].includes(kind) ? "plain" : "rich",
    );
  }
});
