// Tells when the program sets the mode of stdin, as a spinner or a prompt does. It takes the
// mode that it finds for the one to restore, so it must never find ours.
import { globals } from "../internal/_globals.ts";
import { builtin } from "./_builtins.ts";
import { override } from "./_override.ts";

/** Calls `listener` just before each change. Returns a function that stops watching. */
export async function watchRawStdin(
  listener: (raw: boolean) => void,
): Promise<() => void> {
  const { Deno: deno } = globals;
  // To touch `process.stdin` would make it non-blocking. Deno's goes through `Deno.stdin`.
  const [owner, name] = deno
    ? [deno.stdin, "setRaw"]
    : [(await builtin("tty")).ReadStream.prototype, "setRawMode"];
  const setMode = Reflect.get(owner, name);
  return override(
    owner,
    name,
    function (this: { fd?: number }, ...args: unknown[]) {
      if (deno || this.fd === 0) listener(!!args[0]);
      return Reflect.apply(setMode, this, args);
    },
  );
}
