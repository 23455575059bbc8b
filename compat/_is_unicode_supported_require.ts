// What `require` gives: is-unicode-supported 0.1, to which the Linux console, and CI
// on Windows, are as good as any terminal.
import { changed, isOn, word } from "../internal/_words.ts";
import { charset } from "../policy/mod.ts";
import { realHost } from "./_real_host.ts";

export default function isUnicodeSupported(): boolean {
  const host = realHost();
  const { env, platform } = host;
  const isTrusted = platform === "win32"
    ? isOn(env.CI)
    : word(env.TERM) === "linux";
  return charset({
    ...host,
    env: isTrusted ? changed(env, { TERM: "xterm-256color" }) : env,
    isTTY: {},
  }) === "unicode";
}
