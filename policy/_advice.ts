// Advice must work when it is followed, and must be safe to follow. So none
// offers FORCE_TTY: piped data would answer the question, and once exported it
// reaches every agent's commands.
import type { KnownRunner } from "../detect/_runner_table.ts";
import type { Reader } from "../internal/_ruling.ts";

/** Says to set a variable, with the grant that Deno would need to see it. */
export function adviseSetting(host: Reader, name: string): string {
  const grant = host.canRead?.(name) === false
    ? ` and grant --allow-env=${name}`
    : "";
  return `set ${name}=1${grant}`;
}

/**
 * The reason when Deno hides a variable. A grant of that one alone would leave
 * the other markers, and the overrides, hidden.
 */
export function cannotRead(name: string): string {
  return `${name} cannot be read; grant --allow-env, or what roundel-terminal variables --deno prints.`;
}

/** Says to unset all of these variables, in a form that a shell takes. */
export function adviseUnsetting(names: readonly string[]): string {
  return `unset ${[...new Set(names)].join(" ")}`;
}

const WAYS_OUT: { [name in KnownRunner]?: string } = {
  turbo: `run the task with "interactive": true and --ui=tui`,
  emacs: "run it with C-u M-x compile",
  lefthook: "run the job with interactive: true",
  tsx: "run it without watch",
};

/** Says how to get the keys past a runner. To unset its marker would only hang. */
export function adviseLeaving(runner: string): string {
  return WAYS_OUT[runner as KnownRunner] ?? "run it directly in a terminal";
}
