import { SET, type Table } from "./_markers.ts";

/**
 * How `stdin` or `stdout` reads in a marker when it is known not to be a
 * terminal. A terminal is on, and a stream that the slice leaves out is unset.
 */
export const NO_TERMINAL = "0";

/**
 * What each agent sets on its commands, and a person's terminal lacks. A marker
 * on `AI_AGENT` is another name for the agent, in lower case. The root entry's
 * `AGENTS` count whenever they are set, hence `SET`.
 *
 * The comment on a row goes into docs/agents.md, and costs a bundle nothing. It
 * starts with the grade of the evidence: `source` (the agent's code was read),
 * `docs` (its vendor's documentation) or `report` (third parties only). `pty`
 * tells when the agent is known to give its commands a terminal.
 */
export const AGENT_TABLE = {
  // report: cli/cli | note: also sets `CLAUDECODE`, so it goes before claude
  amp: ["AMP_CURRENT_THREAD_ID", { AGENT: "amp" }],
  // docs: Claude Code's variable reference
  claude: [{ CLAUDECODE: SET }, "CLAUDE_CODE_CHILD_SESSION", {
    AI_AGENT: "claude-code",
  }],
  // source: openai/codex | pty: on request
  codex: [
    { CODEX_THREAD_ID: SET },
    "CODEX_CI",
    "CODEX_SANDBOX",
    "CODEX_SANDBOX_NETWORK_DISABLED",
  ],
  // source: google-gemini/gemini-cli | pty: yes
  gemini: [{ GEMINI_CLI: SET }, { AI_AGENT: "gemini-cli" }],
  // docs: QwenLM/qwen-code | pty: yes
  qwen: ["QWEN_CODE", { AI_AGENT: "qwen-code" }],
  // source: Kilo-Org/kilocode | note: may keep `OPENCODE`, so it goes before opencode
  kilo: ["KILO_PID"],
  // source: anomalyco/opencode | note: `OPENCODE_TERMINAL` with a terminal is the person's pane
  opencode: [
    { OPENCODE: true, OPENCODE_TERMINAL: false },
    { OPENCODE: true, stdin: false },
  ],
  // source: microsoft/vscode; docs: github/copilot-cli | pty: yes
  copilot: ["COPILOT_AGENT", "COPILOT_CLI", "COPILOT_AGENT_SESSION_ID", {
    AI_AGENT: /^github[-_]copilot/,
  }],
  // source: cline/cline | pty: yes
  cline: ["CLINE_ACTIVE"],
  // source: RooCodeInc/Roo-Code | pty: yes
  roo: ["ROO_ACTIVE", "ROO_CLI_RUNTIME"],
  // docs: aaif-goose/goose | note: its newer shell tool sets neither
  goose: ["GOOSE_TERMINAL", { AGENT: "goose" }],
  // source: charmbracelet/crush
  crush: ["CRUSH", { AGENT: "crush" }],
  // docs: earendil-works/pi
  pi: ["PI_CODING_AGENT"],
  // source: OpenHands/software-agent-sdk | pty: yes
  openhands: [{ AI_AGENT: "openhands" }],
  // source: aws/amazon-q-developer-cli | pty: stdin only
  "amazon-q": [{ AWS_EXECUTION_ENV: /AmazonQ-For-CLI/ }],
  // source: JetBrains/junie
  junie: ["JUNIE_DATA", "JUNIE_SHIM_PATH"],
  // report: ascorbic/am-i-vibing
  auggie: ["AUGMENT_AGENT", { AI_AGENT: "augment-cli" }],
  // docs: OpenClaw's documentation | pty: on request
  openclaw: [{ OPENCLAW_SHELL: "exec" }],
  // source: Aider-AI/aider | note: with a terminal, it forwards the person's keys
  aider: [{ OR_APP_NAME: "Aider", stdin: NO_TERMINAL }],
  // report: third parties
  devin: [{ AI_AGENT: /^devin_/ }],

  // Editors and workspaces go last, so that an agent inside one is named.

  // docs: Cursor's terminal tool | pty: older builds
  cursor: [
    { CURSOR_AGENT: SET },
    { CURSOR_EXTENSION_HOST_ROLE: "agent-exec" },
    { AI_AGENT: "cursor-cli" },
  ],
  // report: Azure/azure-dev | pty: yes
  antigravity: ["ANTIGRAVITY_AGENT"],
  // report: laravel/agent-detector
  windsurf: ["WINDSURF_CASCADE_TERMINAL"],
  // report: gitbutlerapp/gitbutler | note: an id, so `0` counts
  trae: [{ TRAE_AI_SHELL_ID: SET }],
  // source: warpdotdev/warp
  warp: ["OZ_RUN_ID"],
  // report: prisma/orm
  replit: [{ REPLIT_SESSION: /^agent-/ }],
  // report: unjs/std-env
  kiro: [
    { AGENT_DISPLAY_OUT: true, AGENT_CONTEXT_OUT: true },
    { TERM_PROGRAM: "kiro", stdin: NO_TERMINAL, stdout: NO_TERMINAL },
  ],
  // source: zed-industries/zed | pty: output only
  zed: [{ ZED_TERM: true, GIT_PAGER: "cat", PAGER: "", stdin: NO_TERMINAL }],
} as const satisfies Table;

/**
 * The names in the table.
 *
 * @internal
 */
export type KnownAgent = keyof typeof AGENT_TABLE;
