// What may be sent to which terminal.
import { findMarker, type Marker } from "../internal/_markers.ts";
import { type Env, isNotOn, isSet } from "../internal/_words.ts";

/** DA1. Replies come in order, so what has not come before its reply never will. */
export const ATTRIBUTES = "\x1b[c";

/**
 * The text and background colours, then XTVERSION. The colours end in BEL, since
 * rxvt answers ST with a bare ESC. DECRQM and XTGETTCAP must never join them:
 * Terminal.app and others print those.
 */
const EVERYTHING = `\x1b]10;?\x07\x1b]11;?\x07\x1b[>q${ATTRIBUTES}`;

const QUIRKS: { markers: Marker[]; query: string | undefined }[] = [
  // Eterm does not answer DA1, and would pass for an empty chair.
  { markers: [{ TERM: /^eterm/ }], query: undefined },
  // Midnight Commander stands between its subshell and the terminal.
  { markers: ["MC_SID"], query: undefined },
  // GNU screen answers DA1 itself, so the colour that it relays comes too late.
  // Over ssh it shows only by TERM, which tmux may use too.
  {
    markers: [{ STY: isSet }, { TERM: /^screen/, TMUX: isNotOn }],
    query: ATTRIBUTES,
  },
  // Consoles have no colours to tell, and old ones print an OSC.
  {
    markers: [{ TERM: /^(linux|(ws|pc)?vt\d|cons\d|pccon|sun)/ }],
    query: ATTRIBUTES,
  },
];

/** What to send, or `undefined` if this terminal must not be asked. */
export function queryFor(env: Env): string | undefined {
  const quirk = QUIRKS.find(({ markers }) => findMarker(markers, { env }));
  return quirk ? quirk.query : EVERYTHING;
}
