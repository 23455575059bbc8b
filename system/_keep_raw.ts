// Keeps a raw terminal raw. As it exits, any Node program puts back the mode that it found,
// which turns the echo on under a secret.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { builtin } from "./_builtins.ts";
import { openStream } from "./_tty.ts";

export interface RawKeeper {
  setRawAgain(): void;
  close(): void;
}

/** For the terminal at this path, or else for stdin. It must be raw already. */
export async function openRawKeeper(
  path: string | undefined,
): Promise<RawKeeper | undefined> {
  const { Deno: deno, process } = globals;
  if (process!.platform === "win32") return undefined;
  if (deno && !path) {
    if (process!.stdin.isRaw) return undefined;
    const setRawAgain = () => deno.stdin.setRaw(true, { cbreak: true });
    return { setRawAgain, close() {} };
  }

  // A stream sets the mode only if it believes that to be a change, so it must go off and
  // on. This one has found the terminal raw, and so its "off" shows no key either.
  const [fs, tty] = await Promise.all([builtin("fs"), builtin("tty")]);
  return attempt(() => {
    const { stream, close } = openStream(
      fs,
      path ?? "/dev/fd/0",
      fs.constants.O_RDONLY,
      (fd) => new tty.ReadStream(fd).setRawMode(true),
    );
    return {
      setRawAgain: () => stream.setRawMode(false).setRawMode(true),
      close,
    };
  });
}
