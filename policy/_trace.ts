// Reasons for the root entry's two answers. terminal.ts has no room for them, and
// a second copy of its rules could drift. So the real function is run, and the
// last variable that it reads is the one that settled it.
import type { Env } from "../internal/_words.ts";
import { type Glyphs, interactive, unicode } from "../terminal.ts";
import type { Decision, PolicySlice } from "./types.ts";

function trace(
  env: Env,
  ask: (env: Env) => boolean,
): [value: boolean, lastRead: string] {
  let last = "";
  const value = ask(
    new Proxy<Env>({}, { get: (_, name: string) => env[last = name] }),
  );
  return [value, last];
}

/** `interactive`, with its reason. */
export function explainInteractive(
  { env, isTTY }: PolicySlice,
): Decision<boolean> {
  const stdin = !!isTTY.stdin;
  const [value, last] = trace(
    env,
    (env) => interactive({ env, isTTY: { stdin } }),
  );

  if (!value) {
    const cause = stdin ? `${last} is set` : "stdin is not a terminal";
    return { value, reason: `${cause}; set FORCE_TTY=1 to ask anyway.` };
  }
  return {
    value,
    reason: last === "FORCE_TTY"
      ? "FORCE_TTY=1 says that somebody is there."
      : "stdin is a terminal, and neither CI nor a common agent variable shows.",
  };
}

/** `unicode`, with its reason. */
export function explainUnicode(host: Glyphs): Decision<boolean> {
  const { env, platform = "" } = host;
  const [value, last] = trace(env, (env) => unicode({ env, platform }));

  const [yes, no] = platform === "win32"
    ? [
      `${last} shows a terminal that draws Unicode`,
      "WT_SESSION, TERM and the like show no terminal that draws Unicode",
    ]
    : ["TERM is not the Linux console", "TERM is the Linux console"];
  return {
    value,
    reason: value
      ? `${yes}.`
      : `${no}; set FORCE_UNICODE=1 for a Unicode charset.`,
  };
}
