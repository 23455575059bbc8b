/**
 * Learns from the process table, tmux, screen and the terminal what variables
 * cannot tell. Only this entry and `/ask` wait, read files or start a program. It also
 * has `openTerminal`, which finds the person as `/ask` does.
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
