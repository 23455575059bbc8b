// Why each row of the tables is believed. The docs show this, and no bundle
// carries it.
import type { KnownAgent } from "../detect/_agent_table.ts";
import type { KnownEmulator } from "../detect/_emulator_table.ts";
import type { KnownProvider } from "../detect/_provider_table.ts";

/**
 * `run`: seen under the real agent. `source`: its code was read. `docs`: its
 * vendor's documentation. `report`: third parties only.
 */
export type Grade = "run" | "source" | "docs" | "report";

export interface AgentEvidence {
  grade: Grade;
  /** Where it was read. For `run`, the lab's recording gives the version. */
  from?: string;
  /** When the agent is known to give its commands a terminal. */
  pty?: string;
  note?: string;
}

export const AGENT_EVIDENCE: Record<KnownAgent, AgentEvidence> = {
  amp: { grade: "report", from: "cli/cli", note: "Also sets `CLAUDECODE`" },
  "oh-my-pi": {
    grade: "source",
    from: "the npm package @oh-my-pi/pi-utils",
    note: "Also sets `CLAUDECODE`",
  },
  codebuddy: { grade: "report", from: "sdairs/is-ai-agent" },
  claude: { grade: "run" },
  codex: { grade: "run", pty: "on request" },
  iflow: { grade: "report", from: "sdairs/is-ai-agent" },
  qoder: {
    grade: "source",
    from: "the npm package @qoder-ai/qodercli",
    note: "`QODERCN_CLI` is its Chinese build's",
  },
  tabnine: { grade: "docs", from: "a copy of Tabnine's" },
  gemini: { grade: "run", pty: "in its TUI" },
  qwen: {
    grade: "run",
    pty: "in its TUI, or with a piped prompt",
  },
  kilo: {
    grade: "run",
    note: "Also sets `OPENCODE`. `KILO_TERMINAL` is its pane for people",
  },
  opencode: {
    grade: "run",
    note:
      "`OPENCODE_TERMINAL` is its pane for people. The desktop app's marker is from the source",
  },
  copilot: {
    grade: "run",
    pty: "in the editor",
    note:
      "The editor's marker is from the source of microsoft/vscode. The job's id is a report, of its cloud agent",
  },
  cline: {
    grade: "run",
    pty: "in the editor",
    note:
      "`CLINE_ACTIVE` is the editor's, from the source of cline/cline. `CLINE_CONNECTOR_CLI_LAUNCH` is internal, and reaches every child of the command. `CLINE_TASK_ID` is a report",
  },
  roo: {
    grade: "source",
    from: "RooCodeInc/Roo-Code",
    pty: "yes",
    note: "The task's id is a report",
  },
  dirac: { grade: "source", from: "dirac-run/dirac", pty: "in the editor" },
  goose: {
    grade: "docs",
    from: "aaif-goose/goose",
    note: "Its newer shell tool sets neither, and only the probe finds that",
  },
  crush: { grade: "source", from: "charmbracelet/crush" },
  pi: { grade: "run" },
  openhands: {
    grade: "source",
    from: "OpenHands/software-agent-sdk",
    pty: "yes",
    note: "The prompt is a report",
  },
  "amazon-q": {
    grade: "source",
    from: "aws/amazon-q-developer-cli",
    pty: "stdin only",
  },
  junie: { grade: "source", from: "JetBrains/junie" },
  auggie: { grade: "report", from: "ascorbic/am-i-vibing" },
  openclaw: { grade: "docs", from: "OpenClaw", pty: "on request" },
  aider: {
    grade: "source",
    from: "Aider-AI/aider",
    note: "With a terminal, it forwards the person's keys",
  },
  grok: {
    grade: "report",
    from: "stripe/stripe-cli",
    note: "Any other value is a person's setting",
  },
  devin: { grade: "report", from: "third parties" },
  hermes: { grade: "report", from: "huggingface/huggingface.js" },
  dsh: {
    grade: "source",
    from: "deepseek-ai/deepseek-harness",
    pty: "yes",
    note: "DeepSeek Harness",
  },
  vtcode: { grade: "source", from: "vinhnx/VTCode" },
  "grok-bot": {
    grade: "report",
    from: "huggingface/huggingface.js",
    note: "Also sets `CURSOR_AGENT`",
  },
  droid: {
    grade: "report",
    from: "ascorbic/am-i-vibing",
    note: "Only the probe finds it",
  },
  octofriend: {
    grade: "report",
    from: "ascorbic/am-i-vibing",
    note: "Only the probe finds it",
  },
  continue: {
    grade: "run",
    note: "Sets no marker, so only the probe finds it",
  },
  cursor: {
    grade: "docs",
    from: "Cursor's terminal tool",
    pty: "older builds",
    note: "`CURSOR_SANDBOX` is a report",
  },
  antigravity: { grade: "report", from: "Azure/azure-dev", pty: "yes" },
  windsurf: { grade: "report", from: "laravel/agent-detector" },
  trae: {
    grade: "report",
    from: "gitbutlerapp/gitbutler",
    note: "An id, so `0` counts",
  },
  "android-studio": { grade: "report", from: "firebase/firebase-tools" },
  firebender: { grade: "report", from: "sdairs/is-ai-agent" },
  warp: { grade: "source", from: "warpdotdev/warp" },
  replit: { grade: "report", from: "prisma/orm" },
  kiro: { grade: "report", from: "unjs/std-env, dynatrace-oss/dtctl" },
  zed: { grade: "source", from: "zed-industries/zed", pty: "output only" },
};

/**
 * What a provider's markers were checked against, beyond ci-info and std-env.
 * `docs` is its own documentation, or a copy of the page; `env-ci` is the source
 * of semantic-release/env-ci; `report` is an issue in its own tracker; `source` is its own code.
 */
export const PROVIDER_SOURCES: {
  [name in KnownProvider]?: "docs, env-ci" | "env-ci" | "report" | "source";
} = {
  appveyor: "env-ci",
  atlantis: "source",
  azure_pipelines: "docs, env-ci",
  bamboo: "env-ci",
  bitbucket: "docs, env-ci",
  bitrise: "env-ci",
  buddy: "env-ci",
  buildkite: "docs, env-ci",
  circle: "docs, env-ci",
  cirrus: "env-ci",
  cloudflare_pages: "docs, env-ci",
  codebuild: "docs, env-ci",
  codefresh: "env-ci",
  codeship: "env-ci",
  drone: "env-ci",
  github_actions: "docs, env-ci",
  gitlab: "docs, env-ci",
  jenkins: "docs, env-ci",
  jitpack: "report",
  netlify: "docs, env-ci",
  sail: "env-ci",
  screwdriver: "env-ci",
  scrutinizer: "env-ci",
  semaphore: "docs, env-ci",
  shippable: "env-ci",
  teamcity: "env-ci",
  travis: "docs, env-ci",
  vela: "env-ci",
  vercel: "env-ci",
  woodpecker: "docs, env-ci",
};

/**
 * Where each terminal's progress, clipboard, notifications and images were read.
 * docs/terminals.md names the sources in full.
 */
export const ABILITY_SOURCES: { [name in KnownEmulator]?: string } = {
  alacritty: "own; run",
  conemu: "anstyle",
  contour: "own",
  foot: "own",
  ghostty: "own; kitty's pages",
  iterm2: "anstyle; supports-terminal-graphics; ucs-detect; reports",
  kitty: "own; run",
  konsole: "own; supports-terminal-graphics",
  mintty: "own",
  rio: "own; ucs-detect",
  tabby: "own; yazi",
  termux: "own",
  warp: "kitty's pages; yazi; reports",
  wezterm: "own",
  "windows-terminal": "own; reports",
  zellij: "own",
};
