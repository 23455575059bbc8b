import { expectType } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { openForPerson } from "./wiring/_late.ts";
import { checkOptions } from "./options.ts";

/** The type of one of Node's standard streams, in a project that has Node's types. */
export type NodeStream<Name extends "stdin" | "stdout"> =
  // dnt-shim-ignore
  typeof globalThis extends { process: Record<Name, infer Stream> } ? Stream
    : unknown;

/** The controlling terminal, as streams that prompt libraries accept. */
export interface OpenedTerminal {
  /** The keyboard. */
  input: NodeStream<"stdin">;
  /** The screen. Its `end()` does nothing. */
  output: NodeStream<"stdout">;
  /** A host whose answers are for these streams. */
  host: Host;
  /** Restores the terminal's mode, ends a pending read, and closes both. */
  close(): void;
}

/** Options for {@linkcode openTerminal}. */
export interface OpenTerminalOptions {
  /** Told why, if nothing is opened. What it throws rejects the call. */
  onNobody?: ((reason: string) => void) | undefined;
}

/**
 * Opens the terminal of a person whose streams are redirected, as in
 * `cat data | tool` or a git hook. Under an agent, in CI, in the background
 * or beside a pager, it opens nothing. If the terminal does not answer a query,
 * the person is asked to press Space first. `askWith` with `whenPiped` does all
 * this, and closes the terminal for you.
 *
 * @example Usage
 * ```ts
 * import { openTerminal } from "@roundel/terminal/probe";
 *
 * const tty = await openTerminal();
 * tty?.output.write("Only the person sees this.\n");
 * tty?.close();
 * ```
 *
 * @param host The host; by default, the runtime's own, with its arguments.
 * @param options What to tell the reason, if nothing is opened.
 * @returns The streams, or `undefined` if no person is known to be there.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function openTerminal(
  host?: Host,
  options: OpenTerminalOptions = {},
): Promise<OpenedTerminal | undefined> {
  expectType("options", options, "object");
  const { onNobody = () => {} } = options;
  const opened = openForPerson(checkOptions({ host, onNobody }));
  return opened as Promise<OpenedTerminal | undefined>;
}
