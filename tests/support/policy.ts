import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Host } from "../../adapters/mod.ts";
import * as policy from "../../policy/mod.ts";

/**
 * A host with a terminal on each stream, unless `isTTY` says otherwise. Off
 * Windows it has a `TERM`.
 */
export function terminal(
  env: Host["env"] = {},
  isTTY: Partial<Host["isTTY"]> = {},
  platform = "linux",
): Host {
  return {
    env: platform === "win32" ? env : { TERM: "xterm", ...env },
    platform,
    isTTY: { stdin: true, stdout: true, stderr: true, ...isTTY },
  };
}

type Name = keyof typeof policy & keyof policy.Explanation;
type Row = [
  host: Host,
  value: unknown,
  reason: string,
  options?: policy.PolicyOptions,
];

/** Checks a decision's value, and a part of the reason that `explain` gives for it. */
export function assertDecides(name: Name, rows: Row[]): void {
  assert(rows.length > 0);
  for (const [host, value, reason, options] of rows) {
    assertEquals(
      policy[name](host, options),
      value,
      JSON.stringify([host, options]),
    );
    assertStringIncludes(policy.explain(host, options)[name].reason, reason);
  }
}
