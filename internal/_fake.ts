// The mark of a fake host. It travels with each copy of the host, and every bundle
// of this package knows it, so a fake never reaches the real terminal.
import type { Host } from "./_host.ts";

const FAKE = Symbol.for("@roundel/terminal/fake");

/** What a fake has in place of a terminal. */
export interface Fake {
  /** What is still to be typed. Questions take from the front. */
  keys: string[];
  /** What has been printed, as plain text. */
  output: string;
}

export const NO_KEYS_LEFT = "the fake host has no keys left";

export function asFake(host: Host, fake: Fake): Host {
  return { ...host, [FAKE]: fake } as Host;
}

export function fakeOf(host: Host): Fake | undefined {
  return (host as { [FAKE]?: Fake })[FAKE];
}
