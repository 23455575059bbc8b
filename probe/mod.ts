/**
 * Asks the terminal, tmux and the process tree what variables cannot tell. This
 * is the only part of the package that waits, reads files or starts a program,
 * and no other library entry loads it.
 *
 * @example Usage
 * ```ts
 * import { canAsk, theme } from "@roundel/terminal/policy";
 * import { probe } from "@roundel/terminal/probe";
 *
 * const host = await probe();
 * console.log(canAsk(host), theme(host));
 * ```
 *
 * @module
 */
export type { Probed } from "../internal/_host.ts";
export {
  type NodeStream,
  type OpenedTerminal,
  openTerminal,
} from "./open_terminal.ts";
export { probe, type ProbeOptions } from "./probe.ts";
