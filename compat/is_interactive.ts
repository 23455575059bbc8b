/**
 * A drop-in for is-interactive, which also knows coding agents. Some programs go
 * ahead without asking when it is false, so a screen reader or reduced motion leaves it true.
 *
 * @example Usage
 * ```ts
 * import isInteractive from "@roundel/terminal/compat/is-interactive";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(isInteractive({ stream: { isTTY: false } }), false);
 * ```
 *
 * @module
 */
import { word } from "../internal/_words.ts";
import { findAgentOrCI } from "../policy/_agent_or_ci.ts";
import { realHost, type Stream, streamOf } from "./_real_host.ts";

/** is-interactive's options. */
export interface Options {
  /** The stream to check; stdout by default. */
  readonly stream?: object | undefined;
}

/**
 * Whether a person watches a stream.
 *
 * @param options The stream.
 * @returns `true` if a prompt or a spinner is welcome on it.
 */
export default function isInteractive(
  { stream = streamOf("stdout") }: Options = {},
): boolean {
  const { isTTY, columns }: Stream = stream ?? {};
  // ora never ends on a stream of 0 columns.
  if (!isTTY || columns === 0) return false;
  const host = realHost();
  return word(host.env.TERM) !== "dumb" && !findAgentOrCI(host);
}
