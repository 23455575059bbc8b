import { attempt } from "./_guards.ts";

/** The arguments of the program that has these globals. Under Deno, `process` is not touched. */
export function argumentsOf(
  globals: { Deno?: { args?: string[] }; process?: { argv?: string[] } },
): string[] {
  // Under `node -e` they follow the program at once. A script's path is no flag.
  return attempt(() =>
    globals.Deno ? globals.Deno.args : globals.process?.argv?.slice(1)
  ) ?? [];
}
