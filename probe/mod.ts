/**
 * Learns from the process table, tmux, screen and the terminal what variables
 * cannot tell. This is the only part of the package that waits, reads files or
 * starts a program. Of the other entries, only `/ask` loads it.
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
  type OpenTerminalOptions,
} from "../ask/open_terminal.ts";
export { probe, type ProbeOptions } from "./probe.ts";
