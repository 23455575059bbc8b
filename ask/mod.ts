/**
 * Asks a person, and only a person. `confirm`, `choose` and `text` put a plain question
 * that works on any terminal and with a screen reader. `askWith` runs a prompt from another
 * library, such as clack or Inquirer. Where nobody can answer, each prints the reason
 * on stderr and denies.
 *
 * @example Usage
 * ```ts ignore
 * import * as ask from "@roundel/terminal/ask";
 *
 * if (!await ask.confirm("Deploy?", { hint: "Pass --yes." })) Deno.exit(1);
 * ```
 *
 * @module
 */
export { askWith } from "./ask_with.ts";
export { choose } from "./choose.ts";
export { confirm } from "./confirm.ts";
export type { AskOptions } from "./options.ts";
export { text } from "./text.ts";
