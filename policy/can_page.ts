import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isEmpty, isOff, programOf } from "../internal/_words.ts";
import { checkArguments } from "./_request.ts";
import { ASKING_WORDING, decideAskingOnTerminal } from "./audience.ts";
import { decideMode, MODE_WORDING } from "./output_mode.ts";

/**
 * Whether to send long output through a pager, which hangs an agent as a prompt
 * does. It is false under `--no-pager`, if `PAGER` is empty, off or `cat`, and unless
 * stdout's output mode is `rich`. Otherwise it is true if a person is there, even with
 * stdin or stderr redirected.
 *
 * @example A pager reads the terminal itself, so stdin may be a pipe
 * ```ts
 * import { canPage } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdin: false, stdout: true };
 * assertEquals(canPage({ env: {}, isTTY }), true);
 * assertEquals(canPage({ env: { PAGER: "cat" }, isTTY }), false);
 * ```
 *
 * @param host The environment and the streams.
 * @returns `true` if a person is there to quit the pager.
 */
export function canPage(host: PolicySlice): boolean {
  return decidePager(host).value;
}

export function decidePager(host: PolicySlice) {
  const request = checkArguments(host);
  if (host.choices?.pager === false) return ruling(false, "flag");

  const { PAGER: pager } = host.env;
  if (isEmpty(pager) || isOff(pager) || programOf(pager) === "cat") {
    return ruling(false, "off");
  }
  const mode = decideMode(host, request);
  if (mode.value !== "rich") return ruling(false, "mode", mode);
  const asking = decideAskingOnTerminal(host);
  return asking.value
    ? ruling(true, "person")
    : ruling(false, "nobody", asking);
}

export const PAGER_WORDING: Wording<typeof decidePager> = {
  flag: () => "--no-pager is on; remove it for a pager.",
  off: () => "PAGER is empty, off or cat; remove that variable for a pager.",
  mode: ({ subject }, host) => reasonFor(subject, MODE_WORDING, host),
  nobody: ({ subject }, host) => reasonFor(subject, ASKING_WORDING, host),
  person: () =>
    "stdout is a terminal, and a person is there to quit the pager.",
};
