import { detectEmulator } from "../detect/emulator.ts";
import { expectHost } from "../internal/_guards.ts";
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { word } from "../internal/_words.ts";
import { checkOptions, type Request } from "./_request.ts";
import type { PolicyOptions } from "./types.ts";

/** The terminal's size. What is not known is absent: never 0, and never a guess. */
export interface Size {
  /** The width. */
  columns?: number;
  /** The height. */
  rows?: number;
}

/**
 * The terminal's size: `COLUMNS` and `LINES`, or else the stream's own size as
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
  const stated = toSize(host.env.COLUMNS, host.env.LINES);
  const measured = toSize(own?.columns, own?.rows);

  // Vim's terminal exports the size that it had at first.
  const isStale = detectEmulator(host)?.name === "vim";
  const value = isStale
    ? { ...stated, ...measured }
    : { ...measured, ...stated };
  if (!value.columns) return ruling(value, "none", stream);
  const isMeasured = isStale ? measured.columns : !stated.columns;
  return ruling(value, "shown", isMeasured ? stream : "COLUMNS");
}

function toSize(width: unknown, height: unknown): Size {
  const [columns, rows] = [toCount(width), toCount(height)];
  return { ...columns && { columns }, ...rows && { rows } };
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
