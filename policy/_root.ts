// Rulings for the two frozen functions of terminal.ts. That file has no room for
// reasons, and a second copy of its rules could drift. So the real function is
// run, and the last variable that it read is the cause.
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { Env } from "../internal/_words.ts";
import { type Glyphs, interactive, unicode } from "../terminal.ts";
import type { PolicySlice } from "./types.ts";

type Read = (name: string) => string | undefined;

function trace(
  ask: (env: Env) => boolean,
  read: Read,
): { value: boolean; cause: string } {
  let cause = "";
  const value = ask(
    new Proxy<Env>({}, { get: (_, name: string) => read(cause = name) }),
  );
  return { value, cause };
}

export function decideInteractive({ env, isTTY }: PolicySlice) {
  const stdin = !!isTTY.stdin;
  const { value, cause } = trace(
    (env) => interactive({ env, isTTY: { stdin } }),
    (name) => env[name],
  );
  if (value) {
    return cause === "FORCE_TTY"
      ? ruling(true, "forced")
      : ruling(true, "terminal");
  }
  return stdin ? ruling(false, "set", cause) : ruling(false, "piped");
}

export const INTERACTIVE_WORDING: Wording<typeof decideInteractive> = {
  forced: () => "FORCE_TTY=1 says that somebody is there.",
  terminal: () =>
    "stdin is a terminal, and neither CI nor a common agent variable shows.",
  piped: () => "stdin is not a terminal; set FORCE_TTY=1 to ask anyway.",
  set: ({ subject }) => `${subject} is set; set FORCE_TTY=1 to ask anyway.`,
};

/** `read` lets a caller show the function other values than the exact ones. */
export function decideUnicode(
  { env, platform = "" }: Glyphs,
  read: Read = (name) => env[name],
) {
  const { value, cause } = trace((env) => unicode({ env, platform }), read);
  if (platform === "win32") {
    return value ? ruling(true, "capable", cause) : ruling(false, "incapable");
  }
  return value ? ruling(true, "other") : ruling(false, "console");
}

export const UNICODE_WORDING: Wording<typeof decideUnicode> = {
  capable: ({ subject }) => `${subject} shows a terminal that draws Unicode.`,
  incapable: () =>
    "WT_SESSION, TERM and the like show no terminal that draws Unicode; set FORCE_UNICODE=1 for a Unicode charset.",
  other: () => "TERM is not the Linux console.",
  console: () =>
    "TERM is the Linux console; set FORCE_UNICODE=1 for a Unicode charset.",
};
