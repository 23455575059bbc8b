import { expectHost } from "../internal/_guards.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import { word } from "../internal/_words.ts";

import { checkOptions, type Request } from "./_arguments.ts";
import type { PolicyOptions, PolicySlice } from "./types.ts";

/** The room to draw in. What is not known is absent: never 0, and never a guess. */
export interface Size {
  /** The width. */
  columns?: number;
  /** The height. */
  rows?: number;
}

/**
 * The room to draw in: `COLUMNS` and `LINES`, or else the stream's own size as
 * it is now.
 *
 * @example Choose your own fallback
 * ```ts
 * import { size } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(size({ env: { COLUMNS: "132" } }), { columns: 132 });
 * assertEquals(size({ env: {} }).columns ?? 80, 80);
 * ```
 *
 * @param host The environment and the streams' size.
 * @param options The stream, stdout by default.
 * @returns The columns and the rows that are known.
 * @throws {TypeError} If an option is wrong.
 */
export function size(
  host: Pick<PolicySlice, "env" | "size">,
  options?: PolicyOptions,
): Size {
  expectHost(host, "env");
  return decideSize(host, checkOptions(options)).value;
}

export function decideSize(
  host: Pick<PolicySlice, "env" | "size">,
  { stream }: Request,
) {
  const own = host.size?.(stream);
  const [width, height] = [host.env.COLUMNS, host.env.LINES].map(toCount);
  const columns = width ?? toCount(own?.columns);
  const rows = height ?? toCount(own?.rows);

  const value: Size = { ...columns && { columns }, ...rows && { rows } };
  return columns
    ? ruling(value, "shown", width ? "COLUMNS" : stream)
    : ruling(value, "none", stream);
}

/** A whole number that a window's size can be. */
function toCount(value: unknown): number | undefined {
  const digits = word(value);
  const count = /^\d+$/.test(digits) ? +digits : 0;
  return count >= 1 && count <= 65535 ? count : undefined;
}

export const SIZE_WORDING: Wording<typeof decideSize> = {
  shown: ({ subject }) => `${subject} shows the width.`,
  none: ({ subject }) => `Neither COLUMNS nor ${subject} shows the width.`,
};
