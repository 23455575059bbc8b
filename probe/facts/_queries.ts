// What may be sent to which terminal. DECRQM and XTGETTCAP must never join these
// queries: Terminal.app and others print them.
import { type Query, TRAITS } from "../../detect/_emulator_traits.ts";
import { findMarker } from "../../internal/_markers.ts";
import type { Env } from "../../internal/_words.ts";
import { attributesOf } from "./_attributes.ts";

/** DA1. Replies come in order, so what has not come before its reply never will. */
export const DA1 = "\x1b[c";

/** The text's and the background's. They end in BEL: rxvt answers ST with a bare ESC. */
const COLORS = "\x1b]10;?\x07\x1b]11;?\x07";

/** XTVERSION. Its reply holds `>|name`, which in a shell empties a file. */
const NAME = "\x1b[>q";

/** Whether nothing shows a terminal that prints this query, obeys it or ignores it. */
export function isSafe(query: Query, env: Env): boolean {
  return Object.values(TRAITS).flatMap(({ quirks = [] }) => quirks)
    .every(({ signs, safe }) =>
      safe.includes(query) || !findMarker(signs, { env })
    );
}

/** The second round, given the reply to DA1. It is empty if there is to be none. */
export function secondRound(env: Env, attributes: string): string {
  const { isOldConsole, isBare } = attributesOf(attributes);
  if (isOldConsole) return "";
  const queries = (isSafe("colors", env) ? COLORS : "") +
    (isSafe("name", env) && !isBare ? NAME : "");
  return queries && queries + DA1;
}
