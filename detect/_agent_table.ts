import { bothPiped, type Marker, stdinPiped } from "../internal/_markers.ts";
import { isEmpty, isNotOn, isOn, isSet } from "../internal/_words.ts";

/** A coding agent, and how it shows. */
export interface AgentRow {
  name: string;
  /** What it sets on its commands, and a person's terminal lacks. */
  markers: readonly Marker[];
  /** What `AI_AGENT` may call it, besides its name. */
  alias?: RegExp;
}

/**
 * The first row that matches names the agent. The root entry's `AGENTS` count
 * whenever they are set. scripts/_evidence.ts has the evidence for each row.
 */
export const AGENT_TABLE = [
  // Amp and oh-my-pi also set CLAUDECODE.
  { name: "amp", markers: ["AMP_CURRENT_THREAD_ID", { AGENT: "amp" }] },
  { name: "oh-my-pi", markers: ["OMPCODE"] },
  // CodeBuddy mirrors some of Claude Code's variables.
  { name: "codebuddy", markers: ["CODEBUDDY", "CODEBUDDY_SESSION_ID"] },
  {
    name: "claude",
    markers: [{ CLAUDECODE: isSet }, "CLAUDE_CODE_CHILD_SESSION"],
    alias: /^claude-code$/,
  },
  {
    name: "codex",
    markers: [
      { CODEX_THREAD_ID: isSet },
      "CODEX_CI",
      "CODEX_SANDBOX",
      "CODEX_SANDBOX_NETWORK_DISABLED",
    ],
  },
  // A fork of Gemini.
  { name: "iflow", markers: ["IFLOW_CLI"], alias: /^iflow-cli$/ },
  { name: "qoder", markers: ["QODER_CLI", "QODERCN_CLI"] },
  { name: "tabnine", markers: ["TABNINE_CLI"] },
  { name: "gemini", markers: [{ GEMINI_CLI: isSet }], alias: /^gemini-cli$/ },
  { name: "qwen", markers: ["QWEN_CODE"], alias: /^qwen-code$/ },
  // Kilo also sets OPENCODE. Both have a terminal pane for people, which has
  // their markers and one more.
  {
    name: "kilo",
    markers: [
      { KILO_PID: isOn, KILO_TERMINAL: isNotOn },
      { KILO_PID: isOn, when: stdinPiped },
    ],
  },
  {
    name: "opencode",
    markers: [
      { OPENCODE: isOn, OPENCODE_TERMINAL: isNotOn, KILO_TERMINAL: isNotOn },
      { OPENCODE: isOn, when: stdinPiped },
      // The desktop app can start its server without OPENCODE.
      { OPENCODE_CLIENT: "desktop", OPENCODE_TERMINAL: isNotOn },
      { OPENCODE_CLIENT: "desktop", when: stdinPiped },
    ],
  },
  {
    name: "copilot",
    markers: [
      "COPILOT_AGENT",
      "COPILOT_CLI",
      "COPILOT_AGENT_SESSION_ID",
      "COPILOT_AGENT_JOB_ID",
    ],
    alias: /^github[-_]copilot/,
  },
  {
    name: "cline",
    markers: ["CLINE_ACTIVE", "CLINE_CONNECTOR_CLI_LAUNCH", "CLINE_TASK_ID"],
  },
  {
    name: "roo",
    markers: ["ROO_ACTIVE", "ROO_CLI_RUNTIME", "ROO_CODE_TASK_ID"],
  },
  { name: "dirac", markers: ["DIRAC_ACTIVE"] },
  { name: "goose", markers: ["GOOSE_TERMINAL", { AGENT: "goose" }] },
  { name: "crush", markers: ["CRUSH", { AGENT: "crush" }] },
  { name: "pi", markers: ["PI_CODING_AGENT"] },
  { name: "openhands", markers: [{ PS1: /###ps1json###/ }] },
  { name: "amazon-q", markers: [{ AWS_EXECUTION_ENV: /amazonq-for-cli/ }] },
  { name: "junie", markers: ["JUNIE_DATA", "JUNIE_SHIM_PATH"] },
  { name: "auggie", markers: ["AUGMENT_AGENT"], alias: /^augment-cli$/ },
  { name: "openclaw", markers: [{ OPENCLAW_SHELL: "exec" }] },
  { name: "aider", markers: [{ OR_APP_NAME: "Aider", when: stdinPiped }] },
  { name: "grok", markers: [{ GROK_AGENT: "1" }] },
  { name: "devin", markers: [], alias: /^devin_/ },
  {
    name: "hermes",
    markers: ["HERMES_AGENT", "HERMES_SESSION_ID"],
    alias: /^hermes-agent$/,
  },
  { name: "dsh", markers: [{ DSH_SHELL: "1" }] },
  { name: "vtcode", markers: [{ VTCODE: "1" }] },
  // Grok Bot also sets CURSOR_AGENT.
  { name: "grok-bot", markers: [{ SAND_AGENT: "1" }] },
  // Only the probe finds these.
  { name: "continue", markers: [] },
  { name: "droid", markers: [] },
  { name: "octofriend", markers: [] },

  // Editors and workspaces go last, so that an agent inside one is named.
  {
    name: "cursor",
    markers: [
      { CURSOR_AGENT: isSet },
      { CURSOR_EXTENSION_HOST_ROLE: "agent-exec" },
      "CURSOR_SANDBOX",
    ],
    alias: /^cursor-cli$/,
  },
  { name: "antigravity", markers: ["ANTIGRAVITY_AGENT"] },
  { name: "windsurf", markers: ["WINDSURF_CASCADE_TERMINAL"] },
  { name: "trae", markers: [{ TRAE_AI_SHELL_ID: isSet }] },
  { name: "android-studio", markers: ["ANDROID_STUDIO_AGENT"] },
  { name: "firebender", markers: ["FIREBENDER_TERMINAL"] },
  { name: "warp", markers: ["OZ_RUN_ID"] },
  { name: "replit", markers: [{ REPLIT_SESSION: /^agent-/ }] },
  {
    name: "kiro",
    markers: [
      { AGENT_DISPLAY_OUT: isOn, AGENT_CONTEXT_OUT: isOn },
      "KIRO_SESSION_ID",
      { TERM_PROGRAM: "kiro", when: bothPiped },
    ],
  },
  {
    name: "zed",
    markers: [
      { ZED_TERM: isOn, GIT_PAGER: "cat", PAGER: isEmpty, when: stdinPiped },
    ],
  },
] as const satisfies readonly AgentRow[];

/**
 * The names in the table.
 *
 * @internal
 */
export type KnownAgent = typeof AGENT_TABLE[number]["name"];
