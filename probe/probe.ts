import { currentHost } from "../adapters/current_host.ts";
import type { Host } from "../internal/_host.ts";
import { fakeOf } from "../internal/_fake.ts";
import { expectHost, expectSignal, expectType } from "../internal/_guards.ts";
import { inspect, toProbed } from "./_inspect.ts";
import { queryTerminal } from "./_query.ts";
import { DEFAULT_TIMEOUT, withSystem } from "../system/_real_system.ts";

/** Options for {@linkcode probe}. */
export interface ProbeOptions {
  /** How many milliseconds to wait for the terminal's first reply; 1000 by default. */
  timeout?: number | undefined;
  /** Ends the wait early. The probe then resolves, with `attended` absent. */
  signal?: { readonly aborted: boolean } | undefined;
  /** Only inspect the processes. Nothing is written to the terminal, and its mode is not changed. */
  quiet?: boolean | undefined;
}

/**
 * Learns what variables cannot tell. It looks first, at the process table and at
 * tmux or screen. Then it asks the terminal, but only if the reply can come to
 * this program alone. Await it before reading keys. It takes the whole timeout
 * where nobody answers, and needs `--allow-all` in Deno to learn much.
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
 * @param options The timeout, an `AbortSignal`, and whether to leave out the queries.
 * @returns A copy of the host, with `probed`. The promise never rejects.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function probe(
  host: Host = currentHost(),
  options: ProbeOptions = {},
): Promise<Host> {
  expectHost(host, "env", "isTTY");
  expectType("options", options, "object");
  const { timeout = DEFAULT_TIMEOUT, signal, quiet = false } = options;
  expectType("options.quiet", quiet, "boolean");
  expectType("options.timeout", timeout, "number");
  if (!(timeout >= 0)) {
    throw new TypeError(
      `Cannot use options.timeout: expected 0 or more, got ${timeout}`,
    );
  }
  expectSignal(signal);
  if (fakeOf(host)) {
    return Promise.resolve({ ...host, probed: host.probed ?? {} });
  }

  return withSystem(
    host,
    { timeout: quiet ? 0 : timeout, signal },
    async (system) => {
      const inspection = await inspect(host, system);
      const learnt = quiet
        ? inspection.probed
        : await queryTerminal(host, inspection, system);
      const attended = signal?.aborted ? undefined : learnt.attended;
      return { ...host, probed: toProbed({ ...learnt, attended }) };
    },
  );
}
