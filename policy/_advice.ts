// Advice must work when it is followed, and must be safe to follow. So none
// offers FORCE_TTY: piped data would answer the question, and once exported it
// reaches every agent's commands.
import type { Reader } from "../internal/_ruling.ts";

/** Says to set a variable, with the grant that Deno would need to see it. */
export function adviseSetting(host: Reader, name: string, value = "1"): string {
  return host.canRead?.(name) === false
    ? `set ${name}=${value} and grant --allow-env=${name}`
    : `set ${name}=${value}`;
}

/**
 * The reason when Deno hides a variable. A grant of that one alone would leave
 * the other markers, and the overrides, hidden.
 */
export function cannotRead(name: string): string {
  return `${name} cannot be read; grant --allow-env, or the narrower flag that roundel-terminal variables --deno prints.`;
}

/** Says to unset all of these variables, naming each once. */
export function adviseUnsetting(names: string[]): string {
  const distinct = [...new Set(names)];
  const last = distinct.pop();
  return distinct.length > 0
    ? `unset ${distinct.join(", ")} and ${last}`
    : `unset ${last}`;
}
