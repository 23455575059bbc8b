// Rulings for the two frozen functions of terminal.ts. That file has no room for
// reasons, and a second copy of its rules could drift. So the real function is
// run, and the last variable that it read is the cause.
import { ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import type { Env } from "../internal/_words.ts";
import { AGENTS, interactive, unicode } from "../terminal.ts";
import { adviseConnecting, adviseRemoving } from "./_advice.ts";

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
      ? ruling(true, "on")
      : ruling(true, "terminal");
  }
  // Agents set several variables, and advice has to name them all.
  return stdin
    ? ruling(false, "set", [cause, ...AGENTS.filter((name) => env[name])])
    : ruling(false, "piped");
}

export const INTERACTIVE_WORDING: Wording<typeof decideInteractive> = {
  on: () => "FORCE_TTY says that a person is there.",
  terminal: () =>
    "stdin is a terminal, and no CI variable or common agent's variable was found.",
  piped: (_, host) =>
    `stdin is not a terminal; ${adviseConnecting(host)} to be asked.`,
  set: ({ subject }) =>
    `${subject[0]} is set; ${adviseRemoving(subject)} if a person is there.`,
};

export function decideUnicode(
  { env, platform }: Pick<PolicySlice, "env" | "platform">,
) {
  return traceUnicode(platform, (name) => env[name]);
}

/** `read` lets a caller show the function other values than the exact ones. */
export function traceUnicode(platform: string | undefined, read: Read) {
  const { value, cause } = trace(
    (env) => unicode({ env, platform: platform ?? "" }),
    read,
  );
  if (platform === "win32") {
    return value ? ruling(true, "shown", cause) : ruling(false, "none");
  }
  return value ? ruling(true, "terminal") : ruling(false, "console");
}

/** These give no advice, because no switch overrides `unicode`. */
export const UNICODE_WORDING: Wording<typeof decideUnicode> = {
  shown: ({ subject }) => `${subject} shows a terminal that draws Unicode.`,
  none: () =>
    "WT_SESSION, TERM and similar variables name no terminal that draws Unicode.",
  terminal: () => "TERM does not name the Linux console.",
  console: () => "TERM is the Linux console.",
};
