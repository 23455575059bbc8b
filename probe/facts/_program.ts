// Which known program a process is. It goes by the command, the program or an
// interpreter's script, and by no other argument: `vim claude` is a person's.
import { type Program, PROGRAM_TABLE } from "../../detect/_program_table.ts";
import type { Invocation } from "../../parsers/_job.ts";

/** A program that was recognised. */
export interface Recognised extends Program {
  name: string;
  /** The first argument after its own name that is no option. */
  subcommand: string | undefined;
}

const INTERPRETER = /^(node|nodejs|bun|deno|python)$/;

/** Options after which there is code or a module, and no script. */
const NO_SCRIPT = ["-e", "--eval", "-p", "--print", "-c", "-m", "eval"];

/** Options whose value is the next argument. */
const TAKE_A_VALUE = [
  ...["-r", "--require", "--import", "--preload", "--loader"],
  ...["-C", "--conditions", "--env-file", "--title", "--cwd", "--config"],
];

export function recognise(
  process: Invocation,
  role: Program["role"],
): Recognised | undefined {
  for (const [called, rest] of namesOf(process)) {
    for (const [name, program] of Object.entries(PROGRAM_TABLE)) {
      if (program.role !== role || !program.called.includes(called)) continue;
      const subcommand = rest.find((arg) => !arg.startsWith("-"));
      return { ...program, name, subcommand };
    }
  }
}

/** Each name that a process may go by, with the arguments that follow it. */
function* namesOf(
  { command, args: [path = "", ...args], isSplit }: Invocation,
): Generator<[name: string, rest: string[]]> {
  const start = INTERPRETER.test(baseName(path)) ? findScript(args) : -1;
  for (let end = start + 1; start >= 0; end++) {
    const script = args.slice(start, end).join(" ");
    const rest = args.slice(end);
    yield [baseName(script), rest];
    // pnpm starts a package's own file, which is often a mere cli.js.
    yield [packageOf(script), rest];
    if (!isSplit || !mayGoOn(script, rest)) break;
  }
  yield [baseName(path), args];
  yield [baseName(command), args];
}

/** The index of an interpreter's script among its arguments, or -1. */
function findScript(args: string[]): number {
  for (const [index, arg] of args.entries()) {
    if (NO_SCRIPT.includes(arg)) break;
    const isValue = TAKE_A_VALUE.includes(args[index - 1] ?? "");
    if (!isValue && !arg.startsWith("-") && arg !== "run") return index;
  }
  return -1;
}

/** Whether the next words may be the rest of a path that holds a space. */
function mayGoOn(path: string, rest: string[]): boolean {
  if (!path.startsWith("/") || /\.([cm]?[jt]s|py)$/.test(path)) return false;
  const next = rest.find((word) => word.includes("/") || /^--?\w/.test(word));
  return !!next && !/^[-/.]/.test(next);
}

/** Without its folder, its extension, or a version as in tclsh8.6. */
function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1)
    .replace(/\.([cm]?js|exe)$|\d\.\d+$|\d$/, "");
}

function packageOf(script: string): string {
  const [, ...nested] = script.split("/node_modules/");
  return /^(@[^/]+\/)?[^/]+/.exec(nested.at(-1) ?? "")?.[0] ?? "";
}
