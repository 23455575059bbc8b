/**
 * Is anybody there to type, and can the terminal draw a tick?
 *
 * Both answers are pure functions of the slice that you pass in. Build that
 * slice with `@roundel/terminal/adapters`, or write it as a literal. Both
 * rules are frozen. Most programs want `@roundel/terminal/auto`, which knows more
 * and gives the reason for each answer.
 *
 * @example Ask about the running program
 * ```ts
 * import { interactive, unicode } from "@roundel/terminal";
 * import { currentHost } from "@roundel/terminal/adapters";
 *
 * const host = currentHost();
 * const tick = unicode(host) ? "✔" : "ok";
 * console.log(tick, interactive(host) ? "Ready to ask." : "Nobody to ask.");
 * ```
 *
 * @module
 */
export { AGENTS, interactive, unicode } from "./terminal.ts";
export type { Glyphs, Terminal } from "./terminal.ts";
