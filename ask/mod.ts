/**
 * A plain question that every person can answer, on any terminal and with a screen
 * reader. Where nobody can, it is denied at once, with the reason on stderr. For
 * text, long lists and looks, guard a prompt library with `canAsk`.
 *
 * @example Usage
 * ```ts ignore
 * import { confirm } from "@roundel/terminal/ask";
 *
 * if (!await confirm("Deploy?", { hint: "Pass --yes." })) Deno.exit(1);
 * ```
 *
 * @module
 */
export { choose } from "./choose.ts";
export { confirm } from "./confirm.ts";
export type { AskOptions } from "./options.ts";
