import type { KnownAgent } from "./_agent_table.ts";
import type { KnownRunner } from "./_runner_table.ts";

/** A program that the probe can recognise in the process table. */
export interface Program {
  /**
   * - `agent`: a coding agent.
   * - `relay`: it gives a command a new terminal, and passes keys on only while it
   *   keeps its own terminal raw.
   * - `watcher`: it shares its terminal with the command, and reads it too.
   * - `editor`: it edits each line for the command, and takes a terminal's reply for keys.
   * - `pager`: it reads the terminal while its stdin is a pipe.
   */
  role: "agent" | "relay" | "watcher" | "editor" | "pager";
  /** What its command, its script or its npm package is called. */
  called: readonly string[];
  /** Other programs are called that too, so it counts only with its marker. */
  commonWord?: true;
  /** A variable too general to be a marker, which will do beside that name. */
  hint?: string;
  /** Another agent whose markers it sets. */
  alsoSets?: KnownAgent;
  /** Its agent's markers that an editor or a cloud sets, with no such program. */
  setElsewhere?: readonly string[];
  /** The subcommand under which it takes the keys for itself. */
  takesKeysUnder?: string;
}

export const PROGRAM_TABLE: Readonly<Record<string, Program>> = {
  amp: { role: "agent", called: ["amp"], commonWord: true, alsoSets: "claude" },
  claude: { role: "agent", called: ["claude", "@anthropic-ai/claude-code"] },
  cline: {
    role: "agent",
    called: ["cline"],
    setElsewhere: ["AI_AGENT", "CLINE_ACTIVE", "CLINE_TASK_ID"],
  },
  codebuddy: {
    role: "agent",
    called: ["codebuddy", "cbc", "@tencent-ai/codebuddy-code"],
  },
  codex: { role: "agent", called: ["codex", "@openai/codex"] },
  continue: { role: "agent", called: ["cn", "@continuedev/cli"] },
  copilot: {
    role: "agent",
    called: ["copilot", "@github/copilot"],
    setElsewhere: ["AI_AGENT", "COPILOT_AGENT", "COPILOT_AGENT_JOB_ID"],
  },
  crush: { role: "agent", called: ["crush"], commonWord: true },
  devin: { role: "agent", called: ["devin"], setElsewhere: ["AI_AGENT"] },
  droid: { role: "agent", called: ["droid"] },
  dsh: { role: "agent", called: ["dsh", "@deepseek-ai/dsh"], commonWord: true },
  gemini: { role: "agent", called: ["gemini", "@google/gemini-cli"] },
  goose: {
    role: "agent",
    called: ["goose"],
    commonWord: true,
    hint: "AGENT_SESSION_ID",
  },
  hermes: {
    role: "agent",
    called: ["hermes", "hermes-agent", "hermes-acp"],
    commonWord: true,
  },
  iflow: { role: "agent", called: ["iflow", "@iflow-ai/iflow-cli"] },
  kilo: {
    role: "agent",
    called: ["kilo", "@kilocode/cli"],
    commonWord: true,
    alsoSets: "opencode",
  },
  octofriend: { role: "agent", called: ["octofriend"] },
  "oh-my-pi": {
    role: "agent",
    called: ["omp", "@oh-my-pi/pi-coding-agent"],
    commonWord: true,
    alsoSets: "claude",
  },
  opencode: { role: "agent", called: ["opencode", "opencode-ai"] },
  pi: {
    role: "agent",
    called: ["pi", "@earendil-works/pi-coding-agent"],
    commonWord: true,
  },
  qoder: {
    role: "agent",
    called: [
      "qodercli",
      "qoderclicn",
      "@qoder-ai/qodercli",
      "@qodercn-ai/qoderclicn",
    ],
  },
  qwen: { role: "agent", called: ["qwen", "@qwen-code/qwen-code"] },
  tabnine: { role: "agent", called: ["tabnine"] },
  vtcode: { role: "agent", called: ["vtcode"] },

  // unbuffer is a script for tclsh.
  expect: { role: "relay", called: ["expect", "tclsh", "unbuffer"] },
  lefthook: { role: "relay", called: ["lefthook"] },
  script: { role: "relay", called: ["script"] },
  turbo: { role: "relay", called: ["turbo"] },

  nodemon: { role: "watcher", called: ["nodemon"] },
  tsx: { role: "watcher", called: ["tsx"], takesKeysUnder: "watch" },

  rlwrap: { role: "editor", called: ["rlwrap"] },

  pager: {
    role: "pager",
    called: [
      ...["less", "more", "most", "pager", "pg", "bat", "batcat", "delta"],
      ...["moar", "moor", "ov", "lnav", "jless", "pspg", "fzf"],
    ],
  },
} satisfies { [name in KnownAgent | KnownRunner | "pager"]?: Program };

/** The command-line agents that set this marker. */
export function settersOf(
  marker: { name: string; variable: string },
): string[] {
  return Object.entries(PROGRAM_TABLE).filter(([name, program]) =>
    program.role === "agent" &&
    (name === marker.name || program.alsoSets === marker.name) &&
    !program.setElsewhere?.includes(marker.variable)
  ).map(([name]) => name);
}
