import { currentHost } from "../adapters/current_host.ts";
import type { Host } from "../internal/_host.ts";
import { expectHost } from "../internal/_guards.ts";
import { audience, canAsk } from "../policy/audience.ts";
import { findAncestor } from "./_ancestors.ts";
import { allowedQuery, askTerminal, toProbed } from "./_learn.ts";
import { ATTRIBUTES } from "./_quirks.ts";
import { loadRuntime } from "./_runtime.ts";
import type { Senses } from "./_senses.ts";
import { openStreams } from "./_streams.ts";
import { systemSenses } from "./_system.ts";
import { DEFAULT_TIMEOUT } from "./probe.ts";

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
  /** Restores the terminal's mode, and closes both. */
  close(): void;
}

/**
 * Opens the terminal of a person whose streams are redirected, as in
 * `cat data | tool` or a git hook. Under an agent, in CI, in the background or on
 * a terminal that does not answer, it opens nothing.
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
 * @param host The host; by default, the runtime's own.
 * @returns The streams, or `undefined` if no person is known to be there.
 * @throws {TypeError} At once, if `host` is no host.
 */
export function openTerminal(
  host: Host = currentHost(),
): Promise<OpenedTerminal | undefined> {
  expectHost(host, "env", "isTTY");
  return loadRuntime().then(async (runtime) => {
    const limits = { timeout: DEFAULT_TIMEOUT, signal: undefined };
    if (
      !runtime || !await hasPerson(host, systemSenses(host, runtime, limits))
    ) return;
    return await openStreams(runtime) as unknown as OpenedTerminal;
  }).catch(() => undefined);
}

/** Whether a person is at the controlling terminal. */
export async function hasPerson(host: Host, senses: Senses): Promise<boolean> {
  // Some agents show only by a piped stdin, so the real streams count as well.
  const isPerson = (probed: NonNullable<Host["probed"]>) =>
    canAsk({ ...host, probed, isTTY: { stdin: true, stderr: true } }) &&
    audience({ ...host, probed }).kind !== "agent";

  // Nothing is sent where even an answer would not help.
  if (host.platform === "win32" || !isPerson({ agent: null, attended: true })) {
    return false;
  }
  const job = await senses.job();
  if (
    !job || findAncestor(job, host.env) !== null || !allowedQuery(host, job)
  ) return false;

  const { findings, heard } = await askTerminal(host, job, senses, ATTRIBUTES);
  return heard?.outcome === "answered" &&
    isPerson(toProbed({ ...findings, agent: null }));
}
