/**
 * Makes other libraries obey the user. Import it first, before chalk, picocolors,
 * ora or Ink read the environment. It reads the program's own arguments, and sets
 * `NO_COLOR` and `Deno.noColor` where colour is refused, and a screen reader's switches.
 * In Deno, `console.log` then ignores `%c`. Children inherit the variables. It changes none
 * of this package's answers, and writes no variable that it may not.
 *
 * @example Usage
 * ```ts
 * import "@roundel/terminal/apply";
 * ```
 *
 * @module
 */
import { currentHost } from "./adapters/current_host.ts";
import { withFlags } from "./adapters/with_flags.ts";
import { noteApplied } from "./internal/_applied.ts";
import { ignoreStyles } from "./internal/_console.ts";
import { globals, programArguments } from "./internal/_globals.ts";
import { attempt } from "./internal/_guards.ts";
import type { Env } from "./internal/_words.ts";
import { colorSwitches, readerSwitches } from "./policy/_switches.ts";

const host = withFlags(currentHost(), programArguments());

/** Sets a variable, or removes it, if the runtime allows. An edge runtime may throw. */
function write(name: string, value: string | undefined): void {
  const { Deno: deno } = globals;
  if (!deno) {
    const { env } = globals.process!;
    if (value === undefined) delete env[name];
    else env[name] = value;
    return;
  }
  // An ungranted write would raise a prompt.
  const { state } = deno.permissions.querySync({ name: "env", variable: name });
  if (state !== "granted") return;
  if (value === undefined) deno.env.delete(name);
  else deno.env.set(name, value);
}

function apply(changes: Env): void {
  for (const [name, written] of Object.entries(changes)) {
    attempt(() => {
      const own = currentHost().env[name];
      write(name, written);
      noteApplied(globals, name, { written, own });
    });
  }
}

apply(readerSwitches(host));

// It only takes away. Forced colour would spoil output that the program captures.
const refusal = colorSwitches(host);
if (refusal.NO_COLOR) {
  if (globals.Deno && !globals.Deno.noColor) {
    attempt(() => ignoreStyles(globals.console));
    // @std/fmt/colors and cliffy read this, which Deno has settled before any import.
    Reflect.defineProperty(globals.Deno, "noColor", { value: true });
  }

  // chalk 5 obeys only FORCE_COLOR=0, which turns colour on in a Deno child. So that
  // stands just until the static imports have loaded.
  const lasting = { FORCE_COLOR: host.env.FORCE_COLOR, ...refusal };
  apply({ ...refusal, FORCE_COLOR: "0" });
  Promise.resolve().then(() => {
    // One that the program has set meanwhile is its own.
    if (host.env.FORCE_COLOR === "0") apply(lasting);
  });
}
