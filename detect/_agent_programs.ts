import type { KnownAgent } from "./_agent_table.ts";
import type { Agent } from "./agent.ts";

/** The agents that are command-line programs, which the probe can recognise. */
export const PROGRAMS: readonly KnownAgent[] = [
  "amp",
  "claude",
  "codex",
  "gemini",
  "qwen",
  "kilo",
  "opencode",
  "copilot",
  "cline",
  "goose",
  "crush",
  "pi",
  "continue",
];

/** Programs that set another agent's markers too. */
const BORROWED: Record<string, KnownAgent> = {
  amp: "claude",
  kilo: "opencode",
};

/** The programs that set this marker. */
export function settersOf({ name, variable }: Agent): string[] {
  // These two also live in an editor, which has markers of its own.
  const isEditors = (name === "copilot" || name === "cline") &&
    ["COPILOT_AGENT", "CLINE_ACTIVE", "AI_AGENT"].includes(variable);
  return PROGRAMS.filter((program) =>
    !isEditors && (program === name || BORROWED[program] === name)
  );
}
