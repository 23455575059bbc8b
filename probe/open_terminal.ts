import { fakeOf } from "../internal/_fake.ts";
import { expectHost, expectType } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { DEFAULT_TIMEOUT, ownHost } from "./_options.ts";
import { findPerson, whyHopeless } from "./_person.ts";
import { withSystem } from "../system/_real_system.ts";
import { openStreams } from "../system/_streams.ts";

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
  host: Host = ownHost(),
  options: OpenTerminalOptions = {},
): Promise<OpenedTerminal | undefined> {
  expectHost(host, "env", "isTTY");
  expectType("options", options, "object");
  const { onNobody = () => {} } = options;
  expectType("options.onNobody", onNobody, "function");

  return open(host).then((opened) =>
    typeof opened === "string" ? void onNobody(opened) : opened
  );
}

/** The terminal, or else the reason. */
async function open(host: Host): Promise<OpenedTerminal | string> {
  const hopeless = whyHopeless(host);
  if (hopeless) return hopeless;
  if (fakeOf(host)) return "A fake host has no terminal to open.";

  const limits = { timeout: DEFAULT_TIMEOUT, signal: undefined };
  return await withSystem(host, limits, async (system) => {
    const found = await findPerson(host, system);
    if (typeof found === "string") return found;

    const path = system.toOpen(found.terminal);
    const streams = await openStreams(system.runtime!, path).catch(() =>
      undefined
    );
    if (!streams) return "The terminal cannot be opened.";
    const { output } = streams;
    return {
      ...streams as unknown as OpenedTerminal,
      host: {
        ...host,
        isTTY: { stdin: true, stdout: true, stderr: true },
        size: () => ({ columns: output.columns, rows: output.rows }),
        probed: found.probed,
      },
    };
  });
}
