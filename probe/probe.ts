import { currentHost } from "../adapters/current_host.ts";
import type { Host } from "../internal/_host.ts";
import { expectHost, expectType } from "../internal/_guards.ts";
import { learn, toProbed } from "./_learn.ts";
import { loadRuntime } from "./_runtime.ts";
import { systemSenses } from "./_system.ts";

/** Long enough for ssh across the world. A reply that is later lands in the shell. */
export const DEFAULT_TIMEOUT = 1000;

/** Options for {@linkcode probe}. */
export interface ProbeOptions {
  /** How many milliseconds to wait for the terminal; 1000 by default. */
  timeout?: number | undefined;
  /** Ends the wait early. The probe then resolves, with `attended` absent. */
  signal?: { readonly aborted: boolean } | undefined;
}

/**
 * Learns what variables cannot tell: whether the terminal answers, whether a
 * tmux client is attached, and which agent is among the ancestors. Call it before
 * anything else reads the terminal. It takes the whole timeout where nobody
 * answers, and needs `--allow-all` in Deno to learn much.
 *
 * @example Probe, and then ask as usual
 * ```ts
 * import { terminal } from "@roundel/terminal/auto";
 * import { probe } from "@roundel/terminal/probe";
 *
 * const term = terminal(Deno.args, await probe());
 * console.log(term.canAsk, term.theme);
 * ```
 *
 * @param host The host; by default, the runtime's own.
 * @param options The timeout, and an `AbortSignal`.
 * @returns A copy of the host, with `probed`. The promise never rejects.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function probe(
  host: Host = currentHost(),
  options: ProbeOptions = {},
): Promise<Host> {
  expectHost(host, "env", "isTTY");
  expectType("options", options, "object");
  const { timeout = DEFAULT_TIMEOUT, signal } = options;
  expectType("options.timeout", timeout, "number");
  if (!(timeout >= 0)) {
    throw new TypeError(
      `Cannot use options.timeout: expected 0 or more, got ${timeout}`,
    );
  }
  if (signal !== undefined) {
    expectType("options.signal.aborted", signal?.aborted, "boolean");
  }

  return loadRuntime().then(async (runtime) => {
    const limits = { timeout, signal: signal as AbortSignal | undefined };
    const findings = await learn(host, systemSenses(host, runtime, limits));
    if (signal?.aborted) findings.attended = undefined;
    return { ...host, probed: toProbed(findings) };
  });
}
