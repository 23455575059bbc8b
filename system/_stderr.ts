import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";

/** Writes text as it is, and ignores a failure. `console.error` would paint it red in Bun. */
export function writeStderr(text: string): void {
  const { Deno: deno } = globals;
  attempt(() => {
    // A notebook shows only the console. Elsewhere `Deno.jupyter` throws.
    if (attempt(() => deno?.jupyter)) {
      return globals.console.error("%s", text.trimEnd());
    }
    if (deno) {
      // Deno's `process.stderr` would add a signal listener, which undoes `nohup`.
      let rest = new TextEncoder().encode(text);
      while (rest.length > 0) rest = rest.subarray(deno.stderr.writeSync(rest));
      return;
    }
    const { stderr } = globals.process!;
    stderr.write(text, (error) => {
      // The `error` event follows, and would end a program that does not listen for it.
      if (error) stderr.once("error", () => {});
    });
  });
}
