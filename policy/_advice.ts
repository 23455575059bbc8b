// Advice must work when it is followed, and must be safe to follow. So none
// offers FORCE_TTY: piped data would answer the question, and once exported it
// reaches every agent's commands.
import type { Reader } from "../internal/_ruling.ts";

/** Says to turn a variable on, with the grant that Deno would need to see it. */
export function adviseSetting(host: Reader, name: string): string {
  return host.canRead?.(name) === false
    ? `set ${name}=1 and grant --allow-env=${name}`
    : `set ${name}=1`;
}

/** Says to unset all of these variables, naming each once. */
export function adviseUnsetting(names: string[]): string {
  const distinct = [...new Set(names)];
  const last = distinct.pop();
  return distinct.length > 0
    ? `unset ${distinct.join(", ")} and ${last}`
    : `unset ${last}`;
}
