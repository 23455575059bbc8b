import { attempt } from "../internal/_guards.ts";
import { globals } from "./_globals.ts";

/** Writes text as it is. `console.error` would paint it red in Bun. */
export function writeStderr(text: string): void {
  const { Deno: deno, TextEncoder } = globals;
  attempt(() => {
    if (!deno) return globals.process?.stderr.write(text);
    // Deno's `process.stderr` would add a signal listener, which undoes `nohup`.
    let rest = new TextEncoder().encode(text);
    while (rest.length > 0) rest = rest.subarray(deno.stderr.writeSync(rest));
  });
}
