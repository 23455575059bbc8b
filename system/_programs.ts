// Asks other programs, without a shell.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { builtin, type Fs } from "./_builtins.ts";

/** Each has this long, whatever the terminal is given. */
const TIMEOUT = 1000;

/**
 * The system's own stty and ps go first, since GNU's stty on a Mac refuses Apple's
 * options. tmux has to match its server, so there PATH decides. A relative entry of PATH
 * would let the working folder supply the program.
 */
function locate(fs: Fs, program: string): string | undefined {
  const system = program === "tmux" ? [] : ["/bin", "/usr/bin"];
  return [...system, ...globals.process!.env.PATH?.split(":") ?? []]
    .filter((folder) => folder.startsWith("/"))
    .map((folder) => `${folder}/${program}`)
    .find((path) => {
      const file = attempt(() => fs.statSync(path));
      return file?.isFile() && (file.mode & 0o111) !== 0;
    });
}

/** A program's stdout; `null` if it failed, and `undefined` if it did not finish. */
export async function run(
  program: "ps" | "stty" | "tmux",
  args: string[],
): Promise<string | null | undefined> {
  const path = locate(await builtin("fs"), program);
  if (!path) return undefined;
  const { execFile } = await builtin("child_process");
  const options = {
    timeout: TIMEOUT,
    killSignal: "SIGKILL",
    maxBuffer: 2 ** 26,
  } as const;
  return await new Promise((resolve) => {
    const child = attempt(() =>
      execFile(path, args, options, (error, stdout) => {
        if (!error) return resolve(stdout);
        const hasExited = typeof error.code === "number" && !error.killed;
        resolve(hasExited ? null : undefined);
      })
    );
    if (!child) resolve(undefined);
  });
}
