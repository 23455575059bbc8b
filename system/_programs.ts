// Asks other programs. No argument passes through a shell's parser.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { builtin, type Fs } from "./_builtins.ts";

/** How long each may take, whatever the terminal is given. ps can take seconds on a busy Mac. */
const TIMEOUTS = { bash: 1000, ps: 5000, stty: 1000, tmux: 1000 };

/**
 * The system's own stty and ps go first, since GNU's stty on a Mac refuses Apple's
 * options. tmux has to match its server, so there PATH decides. A Mac's own bash is too
 * old to look for a waiting line, so that goes last. A relative entry of PATH
 * would let the working folder supply the program.
 */
function locate(fs: Fs, program: keyof typeof TIMEOUTS): string | undefined {
  // There these folders would be on the current drive, where anybody can create them.
  if (globals.process!.platform === "win32") return undefined;
  const system = ["/bin", "/usr/bin"];
  const path = globals.process!.env.PATH?.split(":") ?? [];
  const folders = {
    bash: [...path.filter((folder) => !system.includes(folder)), ...system],
    ps: [...system, ...path],
    stty: [...system, ...path],
    tmux: path,
  };
  return folders[program]
    .filter((folder) => folder.startsWith("/"))
    .map((folder) => `${folder}/${program}`)
    .find((candidate) => {
      const file = attempt(() => fs.statSync(candidate));
      return file?.isFile() && (file.mode & 0o111) !== 0;
    });
}

export type Run = typeof run;

/** What programs have printed, by their command lines. */
export type Outputs = Map<string, ReturnType<Run>>;

/** A `run` that starts no program whose output is among these, and adds to them. */
export function remembering(outputs: Outputs): Run {
  return (program, args) => {
    const line = JSON.stringify([program, args]);
    if (!outputs.has(line)) outputs.set(line, run(program, args));
    return outputs.get(line)!;
  };
}

/** A program's stdout; `null` if it failed, and `undefined` if it did not finish. */
export async function run(
  program: keyof typeof TIMEOUTS,
  args: string[],
): Promise<string | null | undefined> {
  const path = locate(await builtin("fs"), program);
  if (!path) return undefined;
  const { execFile } = await builtin("child_process");
  const options = {
    timeout: TIMEOUTS[program],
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
