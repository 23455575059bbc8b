/** For each agent, in order of precedence, an environment per marker. */
export const AGENT_SAMPLES: Record<string, Record<string, string>[]> = {
  amp: [{ AMP_CURRENT_THREAD_ID: "T-1" }, { AGENT: "amp" }],
  "oh-my-pi": [{ OMPCODE: "1" }],
  codebuddy: [{ CODEBUDDY: "1" }, { CODEBUDDY_SESSION_ID: "a1" }],
  claude: [{ CLAUDECODE: "1" }, { CLAUDE_CODE_CHILD_SESSION: "1" }],
  codex: [{ CODEX_THREAD_ID: "a1" }, { CODEX_CI: "1" }, {
    CODEX_SANDBOX: "seatbelt",
  }, { CODEX_SANDBOX_NETWORK_DISABLED: "1" }],
  iflow: [{ IFLOW_CLI: "1" }],
  qoder: [{ QODER_CLI: "1" }, { QODERCN_CLI: "1" }],
  tabnine: [{ TABNINE_CLI: "1" }],
  gemini: [{ GEMINI_CLI: "1" }],
  qwen: [{ QWEN_CODE: "1" }],
  kilo: [{ KILO_PID: "42" }],
  opencode: [{ OPENCODE: "1" }, { OPENCODE_CLIENT: "desktop" }],
  copilot: [{ COPILOT_AGENT: "1" }, { COPILOT_CLI: "1" }, {
    COPILOT_AGENT_SESSION_ID: "a1",
  }, { COPILOT_AGENT_JOB_ID: "a1" }],
  cline: [{ CLINE_ACTIVE: "true" }, { CLINE_CONNECTOR_CLI_LAUNCH: "{}" }, {
    CLINE_TASK_ID: "a1",
  }],
  roo: [{ ROO_ACTIVE: "true" }, { ROO_CLI_RUNTIME: "1" }, {
    ROO_CODE_TASK_ID: "a1",
  }],
  dirac: [{ DIRAC_ACTIVE: "true" }],
  goose: [{ GOOSE_TERMINAL: "1" }, { AGENT: "goose" }],
  crush: [{ CRUSH: "1" }, { AGENT: "crush" }],
  pi: [{ PI_CODING_AGENT: "true" }],
  openhands: [{ PS1: "\n###PS1JSON###\n{}\n###PS1END###" }],
  "amazon-q": [{
    AWS_EXECUTION_ENV: "CloudShell AmazonQ-For-CLI Version/1.0.0",
  }],
  junie: [{ JUNIE_DATA: "data" }, { JUNIE_SHIM_PATH: "shim" }],
  auggie: [{ AUGMENT_AGENT: "1" }],
  openclaw: [{ OPENCLAW_SHELL: "exec" }],
  aider: [{ OR_APP_NAME: "Aider" }],
  grok: [{ GROK_AGENT: "1" }],
  devin: [{ AI_AGENT: "devin_cli" }],
  hermes: [{ HERMES_AGENT: "true" }, { HERMES_SESSION_ID: "a1" }],
  dsh: [{ DSH_SHELL: "1" }],
  vtcode: [{ VTCODE: "1" }],
  "grok-bot": [{ SAND_AGENT: "1" }],
  continue: [{ AI_AGENT: "continue" }],
  droid: [{ AI_AGENT: "droid" }],
  octofriend: [{ AI_AGENT: "octofriend" }],
  cursor: [
    { CURSOR_AGENT: "1" },
    { CURSOR_EXTENSION_HOST_ROLE: "agent-exec" },
    { CURSOR_SANDBOX: "seatbelt" },
  ],
  antigravity: [{ ANTIGRAVITY_AGENT: "1" }],
  windsurf: [{ WINDSURF_CASCADE_TERMINAL: "1" }],
  trae: [{ TRAE_AI_SHELL_ID: "0" }],
  "android-studio": [{ ANDROID_STUDIO_AGENT: "true" }],
  firebender: [{ FIREBENDER_TERMINAL: "1" }],
  warp: [{ OZ_RUN_ID: "a1" }],
  replit: [{ REPLIT_SESSION: "agent-1" }],
  kiro: [{ AGENT_DISPLAY_OUT: "a", AGENT_CONTEXT_OUT: "b" }, {
    KIRO_SESSION_ID: "a1",
  }, {
    TERM_PROGRAM: "kiro",
  }],
  zed: [{ ZED_TERM: "true", GIT_PAGER: "cat", PAGER: "" }],
};

/** The first variables of the samples that count only without a terminal. */
export const NEEDS_NO_TERMINAL = ["OR_APP_NAME", "TERM_PROGRAM", "ZED_TERM"];
