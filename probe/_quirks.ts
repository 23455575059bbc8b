// What may be sent to which terminal.
import { type Query, TRAITS } from "../detect/_emulator_traits.ts";
import { findMarker } from "../internal/_markers.ts";
import type { Env } from "../internal/_words.ts";

/** DA1. Replies come in order, so what has not come before its reply never will. */
export const ATTRIBUTES = "\x1b[c";

const QUERIES: [Query, string][] = [
  ["colors", "\x1b]10;?\x07\x1b]11;?\x07"],
  ["name", "\x1b[>q"],
  ["attributes", ATTRIBUTES],
];

/** What to send, or `undefined` if this terminal must not be asked. */
export function queryFor(env: Env): string | undefined {
  const quirks = Object.values(TRAITS).flatMap(({ quirks = [] }) => quirks)
    .filter(({ signs }) => findMarker(signs, { env }));
  return QUERIES.filter(([query]) =>
    quirks.every(({ safe }) => safe.includes(query))
  )
    .map(([, text]) => text).join("") || undefined;
}
