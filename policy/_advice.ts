// Advice must work in any shell, so it names a variable in words: `unset X` fails in
// cmd.exe, and `set X=1` does nothing in PowerShell. It must also be safe to follow.
// So none offers FORCE_TTY, which once exported reaches every agent's commands.
import type { KnownRunner } from "../detect/_runner_table.ts";
import type { Reader } from "../internal/_ruling.ts";
import { isSet } from "../internal/_words.ts";

/** Says to set a variable, with the grant that Deno would need to see it. */
export function adviseSetting(host: Reader, name: string): string {
  const grant = host.canRead?.(name) === false
    ? ` and grant --allow-env=${name}`
    : "";
  return `set the variable ${name} to 1${grant}`;
}

/**
 * The reason when Deno hides a variable. A grant of that one alone would leave
 * the other markers, and the overrides, hidden. A command's user has no `roundel-terminal`
 * to list them.
 */
export function cannotRead(name: string): string {
  return `${name} cannot be read; grant --allow-env, and leave out any --deny-env, when you start Deno.`;
}

/** Says to remove all of these variables. */
export function adviseRemoving(names: readonly string[]): string {
  const [last, ...others] = [...new Set(names)].reverse();
  return others.length === 0
    ? `remove the variable ${last}`
    : `remove the variables ${others.reverse().join(", ")} and ${last}`;
}

/** Says how to give a program a terminal. Git Bash may give it only pipes. */
export function adviseConnecting({ env, platform, isTTY }: Reader): string {
  const isGitBash = platform === "win32" && isSet(env.MSYSTEM) &&
    !isTTY.stdout && !isTTY.stderr;
  return isGitBash
    ? "in Git Bash, put winpty before the command, or run it in Windows Terminal,"
    : "connect it to a terminal";
}

const WAYS_OUT: { [name in KnownRunner]?: string } = {
  turbo: `run the task with "interactive": true and --ui=tui`,
  emacs: "run it with C-u M-x compile",
  lefthook: "run the job with interactive: true",
  tsx: "run it without watch",
};

/** Says how to get the keys past a runner. To remove its marker would only hang. */
export function adviseLeaving(runner: string): string {
  return WAYS_OUT[runner as KnownRunner] ?? "run it directly in a terminal";
}
