// Why each row of the tables is believed. The docs show this, and no bundle
// carries it.
import type { KnownAgent } from "../detect/_agent_table.ts";

/**
 * `source`: the agent's code was read. `docs`: its vendor's documentation.
 * `report`: third parties only.
 */
export type Grade = "source" | "docs" | "report";

export interface AgentEvidence {
  grade: Grade;
  from: string;
  /** When the agent is known to give its commands a terminal. */
  pty?: string;
  note?: string;
}

export const AGENT_EVIDENCE: Record<KnownAgent, AgentEvidence> = {
  amp: { grade: "report", from: "cli/cli", note: "Also sets `CLAUDECODE`" },
  claude: { grade: "docs", from: "Claude Code's variable reference" },
  codex: { grade: "source", from: "openai/codex", pty: "on request" },
  gemini: { grade: "source", from: "google-gemini/gemini-cli", pty: "yes" },
  qwen: { grade: "docs", from: "QwenLM/qwen-code", pty: "yes" },
  kilo: { grade: "source", from: "Kilo-Org/kilocode" },
  opencode: { grade: "source", from: "anomalyco/opencode" },
  copilot: { grade: "source", from: "microsoft/vscode", pty: "yes" },
  cline: { grade: "source", from: "cline/cline", pty: "yes" },
  roo: { grade: "source", from: "RooCodeInc/Roo-Code", pty: "yes" },
  goose: {
    grade: "docs",
    from: "aaif-goose/goose",
    note: "Its newer shell tool sets neither",
  },
  crush: { grade: "source", from: "charmbracelet/crush" },
  pi: { grade: "docs", from: "earendil-works/pi" },
  openhands: {
    grade: "source",
    from: "OpenHands/software-agent-sdk",
    pty: "yes",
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
  devin: { grade: "report", from: "third parties" },
  cursor: {
    grade: "docs",
    from: "Cursor's terminal tool",
    pty: "older builds",
  },
  antigravity: { grade: "report", from: "Azure/azure-dev", pty: "yes" },
  windsurf: { grade: "report", from: "laravel/agent-detector" },
  trae: {
    grade: "report",
    from: "gitbutlerapp/gitbutler",
    note: "An id, so `0` counts",
  },
  warp: { grade: "source", from: "warpdotdev/warp" },
  replit: { grade: "report", from: "prisma/orm" },
  kiro: { grade: "report", from: "unjs/std-env" },
  zed: { grade: "source", from: "zed-industries/zed", pty: "output only" },
};
