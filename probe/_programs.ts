// Asks other programs, without a shell and within the time allowed.
import { attempt } from "../internal/_guards.ts";
import { builtin, type Runtime } from "./_runtime.ts";
import type { Attachment } from "./_senses.ts";

/** How long a step may take, and what ends it early. */
export interface Limits {
  timeout: number;
  signal: AbortSignal | undefined;
}

/** A program's stdout; `null` if it failed, and `undefined` if it did not finish. */
export async function run(
  [program, ...args]: string[],
  { timeout, signal }: Limits,
): Promise<string | null | undefined> {
  const { execFile } = await builtin("child_process");
  const options = {
    // 0 would be no limit, and so would a number too large for a timer.
    timeout: Math.min(Math.ceil(timeout) || 1, 2 ** 31 - 1),
    killSignal: "SIGKILL",
    maxBuffer: 2 ** 26,
    ...signal && { signal },
  } as const;
  return await new Promise((resolve) => {
    const child = attempt(() =>
      execFile(program!, args, options, (error, stdout) => {
        if (!error) return resolve(stdout);
        const hasExited = typeof error.code === "number" && !error.killed;
        resolve(hasExited ? null : undefined);
      })
    );
    if (!child) resolve(undefined);
  });
}

/** The number of the device at a path, or 0. */
export function deviceAt({ fs }: Runtime, path: string): number {
  return attempt(() => fs.statSync(path).rdev) ?? 0;
}

/** Asks the server in `TMUX` about a terminal. A pane may be in several sessions. */
export async function askTmux(
  runtime: Runtime,
  { tmux, terminal }: { tmux: string; terminal: number },
  limits: Limits,
): Promise<Attachment | undefined> {
  const socket = tmux.replace(/,\d+,-?\d+$/, "");
  const format = "#{pane_tty} #{session_attached}";
  const panes = await run([
    "tmux",
    "-S",
    socket,
    "list-panes",
    "-a",
    "-F",
    format,
  ], limits);
  if (panes === undefined) return undefined;

  // It fails where the server has gone.
  const ours = (panes ?? "").split("\n").map((line) => line.split(" "))
    .filter(([path]) => deviceAt(runtime, path!) === terminal);
  if (ours.length === 0) return "foreign";
  return ours.some(([, clients]) => Number(clients) > 0)
    ? "attached"
    : "detached";
}
