// Asks other programs, without a shell.
import { attempt } from "../internal/_guards.ts";
import { builtin } from "./_builtins.ts";

/** Each has this long, whatever the terminal is given. */
const TIMEOUT = 1000;

/** A program's stdout; `null` if it failed, and `undefined` if it did not finish. */
export async function run(
  program: string,
  args: string[],
): Promise<string | null | undefined> {
  const { execFile } = await builtin("child_process");
  const options = {
    timeout: TIMEOUT,
    killSignal: "SIGKILL",
    maxBuffer: 2 ** 26,
  } as const;
  return await new Promise((resolve) => {
    const child = attempt(() =>
      execFile(program, args, options, (error, stdout) => {
        if (!error) return resolve(stdout);
        const hasExited = typeof error.code === "number" && !error.killed;
        resolve(hasExited ? null : undefined);
      })
    );
    if (!child) resolve(undefined);
  });
}
