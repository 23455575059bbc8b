import type { Host } from "../internal/_host.ts";

/** Options for `confirm` and `choose`. */
export interface AskOptions {
  /** The host. By default it is this runtime's, with its own arguments, so `--no-input` counts. */
  host?: Host | undefined;
  /** The program's way round the question, such as "Pass --yes." It goes into the notice. */
  hint?: string | undefined;
  /** Called in place of the notice that nobody is there. What it throws rejects the call. */
  onNobody?: ((reason: string) => void) | undefined;
  /** With stdin or stderr redirected, ask on the controlling terminal. */
  whenPiped?: boolean | undefined;
  /** An `AbortSignal`. An abort denies. */
  signal?: { readonly aborted: boolean } | undefined;
}
