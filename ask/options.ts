import { expectHost, expectSignal, expectType } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";

/**
 * Options for `confirm`, `choose`, `text` and `askWith`. A call inside `askWith` or
 * `validate` inherits `host`, `hint`, `onNobody` and `whenPiped`, unless it gives its own.
 */
export interface AskOptions {
  /**
   * The environment and streams to go by, such as a `fakeHost` in a test. By default
   * they are the running program's. Its own arguments count too, `--no-input` among
   * them, unless the host has been given flags.
   */
  host?: Host | undefined;
  /** How to answer without being asked, such as "Pass --yes." It is printed if nobody is there. */
  hint?: string | undefined;
  /** Called in place of the notice that nobody is there. What it throws rejects the call. */
  onNobody?: ((reason: string) => void) | undefined;
  /** If stdin or stderr is redirected, open the person's terminal and ask there. */
  whenPiped?: boolean | undefined;
  /** An `AbortSignal`. An abort denies. */
  signal?: { readonly aborted: boolean } | undefined;
}

/** A copy of the options, or a `TypeError` that names the wrong one. */
export function checkOptions(options: AskOptions = {}): AskOptions {
  expectType("options", options, "object");
  const { host, hint, whenPiped, onNobody, signal } = options;
  if (host !== undefined) expectHost(host, "env", "isTTY");
  if (hint !== undefined) expectType("options.hint", hint, "string");
  if (whenPiped !== undefined) {
    expectType("options.whenPiped", whenPiped, "boolean");
  }
  if (onNobody !== undefined) {
    expectType("options.onNobody", onNobody, "function");
  }
  expectSignal(signal);
  return { host, hint, whenPiped, onNobody, signal };
}
