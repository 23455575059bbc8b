// Starts real programs. Each gets an explicit environment, because the one that
// the tests run in may belong to an agent or a CI job.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { ROOT } from "../../npm/manifest.mjs";
import { nodePath, PROGRAMS } from "../../scripts/programs.mjs";

export const WINDOWS = Deno.build.os === "windows";
export const DENO = Deno.execPath();
/** Without `--quiet`, Deno writes its own progress bar to a terminal. */
export const DENO_RUN = [DENO, "run", "--quiet"];
export const NODE = "node";
/** The oldest that the package supports. It has no `process.getBuiltinModule`. */
export const NODE_18 = nodePath(18);
export const BUN = join(ROOT, "scripts/runtimes/node_modules/bun/bin/bun.exe");

/** How to start a script of a project that has the packed package. */
export const RUNTIMES = {
  node: [NODE],
  bun: [BUN],
  deno: [...DENO_RUN, "--allow-all", "--node-modules-dir=manual"],
};

/** Options for Node that hide /proc, and the system's own stty and ps. */
export const WITHOUT_PROC = "--import=./tests/fixtures/without_proc.mjs";
export const WITHOUT_PROGRAMS =
  "--import=./tests/fixtures/without_programs.mjs";

/** The runtimes with /proc hidden, so that the processes come from `ps`, as on macOS. */
export const BY_PS = {
  "node by ps": [NODE, WITHOUT_PROC],
  "bun by ps": [BUN, "--preload=./tests/fixtures/without_proc.mjs"],
  "deno by ps": [
    ...RUNTIMES.deno,
    "--preload=./tests/fixtures/without_proc.mjs",
  ],
};

/** How long any program may take before it counts as hung. */
export const DEADLINE_MS = 60_000;

export interface Options {
  env?: Record<string, string>;
  cwd?: string;
  /** In place of {@linkcode DEADLINE_MS}, for a program on pipes. */
  deadline?: number;
}

/** What programs need in order to start. The package reads none of these. */
export function environment(
  extra: Record<string, string> = {},
): Record<string, string> {
  const env: Record<string, string> = {
    DENO_NO_UPDATE_CHECK: "1",
    DO_NOT_TRACK: "1",
  };
  const kept = ["PATH", "HOME", "TMPDIR", "DENO_DIR"];
  if (WINDOWS) {
    kept.push(
      "PATHEXT",
      "SystemRoot",
      "ComSpec",
      "USERPROFILE",
      "APPDATA",
      "LOCALAPPDATA",
      "TEMP",
    );
  }
  for (const name of kept) {
    const value = Deno.env.get(name);
    if (value) env[name] = value;
  }
  // Where the setup puts a program that the machine lacks.
  for (const name of existsSync(PROGRAMS) ? readdirSync(PROGRAMS) : []) {
    env.PATH += delimiter + join(PROGRAMS, name, "bin");
  }
  return { ...env, ...extra };
}

/** Starts a program with a pipe on each stream. */
export function spawn(
  [program, ...args]: string[],
  { env, cwd = ROOT }: Options = {},
): Deno.ChildProcess {
  return new Deno.Command(program!, {
    args,
    cwd,
    clearEnv: true,
    env: environment(env),
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/**
 * Runs a program on pipes. Without `input`, stdin stays open and silent, so a
 * program that waits for it runs into the deadline.
 */
export async function run(
  command: string[],
  options: Options & { input?: string } = {},
): Promise<{ code: number; stdout: string; stderr: string }> {
  const child = spawn(command, options);
  const timer = setTimeout(
    () => child.kill("SIGKILL"),
    options.deadline ?? DEADLINE_MS,
  );
  const stdin = child.stdin.getWriter();
  const ignoreClosedPipe = () => {};
  if (options.input !== undefined) {
    stdin.write(new TextEncoder().encode(options.input)).then(() =>
      stdin.close()
    ).catch(ignoreClosedPipe);
  }

  const { code, signal, stdout, stderr } = await child.output();
  clearTimeout(timer);
  await stdin.close().catch(ignoreClosedPipe);
  if (signal === "SIGKILL") throw new Error(`Hung: ${command.join(" ")}`);

  const decoder = new TextDecoder();
  return {
    code,
    stdout: decoder.decode(stdout),
    stderr: decoder.decode(stderr),
  };
}

/** The stdout of a program that has to succeed. */
export async function output(
  command: string[],
  options: Options & { input?: string } = {},
): Promise<string> {
  const { code, stdout, stderr } = await run(command, options);
  if (code !== 0) {
    throw new Error(`Exit ${code}: ${command.join(" ")}\n${stdout}${stderr}`);
  }
  return stdout;
}

/** A command whose streams a POSIX shell redirects first, as in `>/dev/null`. */
export function redirect(command: string[], redirection: string): string[] {
  return ["sh", "-c", `exec "$@" ${redirection}`, "sh", ...command];
}

/** Checks several items at a time, for checks that mostly sleep. */
export async function forEach<Item>(
  items: Iterable<Item>,
  check: (item: Item) => Promise<void>,
  atOnce = 4,
): Promise<void> {
  const queue = [...items].values();
  await Promise.all(Array.from({ length: atOnce }, async () => {
    for (const item of queue) await check(item);
  }));
}

/** A new directory outside the checkout, removed when the program ends. */
export function scratch(parent?: string): string {
  const directory = Deno.realPathSync(
    Deno.makeTempDirSync({ prefix: "roundel-", ...parent && { dir: parent } }),
  );
  addEventListener(
    "unload",
    () => Deno.removeSync(directory, { recursive: true }),
  );
  return directory;
}
