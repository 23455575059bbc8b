import type { Host } from "../../internal/_host.ts";
import { canAnimate } from "../../policy/can_animate.ts";
import { charset } from "../../policy/charset.ts";

/** The person's host, with a terminal of this size in place of the standard streams. */
export function onTerminal(host: Host, size: NonNullable<Host["size"]>): Host {
  const { typed: _, ...probed } = host.probed ?? {};
  const isTTY = { stdin: true, stdout: true, stderr: true };
  return { ...host, isTTY, size, probed };
}

/** Whether redrawing or Unicode is unwelcome there, as for a screen reader. */
export function isPlain(host: Host): boolean {
  return !canAnimate(host, { stream: "stderr" }) || charset(host) !== "unicode";
}
