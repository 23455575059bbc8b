import { fakeOf } from "../internal/_fake.ts";
import { expectType } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { openStreams } from "../system/_streams.ts";
import { ask } from "./_ask.ts";
import { PRESS_SPACE } from "./_question.ts";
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
 * `cat data | tool` or a git hook. Under an agent, in CI, in the background,
 * beside a pager or on a terminal that does not answer, it opens nothing.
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
  const { onNobody = () => {} } = checkOptions({
    host,
    onNobody: options.onNobody,
  });
  return open(host, onNobody);
}

async function open(
  host: Host | undefined,
  onNobody: (reason: string) => void,
): Promise<OpenedTerminal | undefined> {
  const approval = await ask(PRESS_SPACE, {
    host,
    onNobody,
    route: "terminal",
  });
  if (!approval) return undefined;
  const { keys, host: found } = approval.person;
  const streams = keys.terminal &&
    await openStreams(keys.terminal).catch(() => undefined);
  if (!streams) {
    onNobody(
      fakeOf(found)
        ? "A fake host has no terminal to open."
        : "The terminal cannot be opened.",
    );
    return undefined;
  }

  const { output } = streams;
  const { typed: _, ...probed } = found.probed ?? {};
  return {
    ...streams as unknown as OpenedTerminal,
    host: {
      ...found,
      isTTY: { stdin: true, stdout: true, stderr: true },
      size: () => ({ columns: output.columns, rows: output.rows }),
      probed,
    },
  };
}
