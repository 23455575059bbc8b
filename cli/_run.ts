import { type Host, withFlags } from "../adapters/mod.ts";
import { isColorFlag } from "../adapters/with_flags.ts";
import type { Runtime } from "../detect/runtime.ts";
import { explain } from "../policy/mod.ts";
import { VARIABLES, VERSION } from "./_generated.ts";
import { QUESTIONS } from "./_questions.ts";
import { report } from "./_report.ts";
import { hang } from "./_wrap.ts";

/** What a call prints, and how it exits. */
export interface Outcome {
  stdout?: string;
  /** A complaint, without the command's name or a final line break. */
  stderr?: string;
  code: number;
}

/** The exit code that is neither yes nor no. */
export const TROUBLE = 2;

const HELP = `Explains who is at this terminal, what it can draw, and why.

Usage:
  roundel-terminal [--json]              every answer, with its reason
  roundel-terminal is QUESTION [--json]  exit 0 for yes, 1 for no
  roundel-terminal variables [--deno]    list the variables that it can read

Questions:
${
  [...QUESTIONS].map(([name, { help }]) => `  ${name.padEnd(15)}${help}`).join(
    "\n",
  )
}

Options:
  --json         print one JSON object
  --probe        also check the running processes, and query the terminal
  --color[=WHEN] always, never, auto, 16, 256 or 16m; also --no-color
  --deno         print the variables as an --allow-env flag
  -h, --help     print this text
  -v, --version  print the version

A usage error exits with 2. The report is safe to paste into a bug report: from
the environment it shows only names, versions and sizes.`;

/** The whole command. It is pure but for `probe`, which only `--probe` calls. */
export async function run(
  args: string[],
  host: Host,
  { runtime, probe }: {
    runtime?: Runtime | undefined;
    probe(host: Host): Promise<Host>;
  },
): Promise<Outcome> {
  const rest = args.filter((arg) => arg !== "--probe");
  const outcome = respond(rest, host, runtime);
  // A wrong call is refused without the wait.
  if (rest.length === args.length || outcome.code === TROUBLE) return outcome;
  return respond(rest, await probe(host), runtime);
}

function respond(
  allArgs: string[],
  baseHost: Host,
  runtime: Runtime | undefined,
): Outcome {
  const { args, host } = takeColor(allArgs, baseHost);
  const flags = args.filter((arg) => arg.startsWith("-"));
  const [command, ...operands] = args.filter((arg) => !arg.startsWith("-"));
  const has = (...names: string[]) =>
    names.some((name) => flags.includes(name));

  /** Refuses whatever the call has beyond its one flag and its operands. */
  const refuseExtras = (flag: string, count: number) => {
    const extra = flags.find((given) => given !== flag) ?? operands[count];
    return extra === undefined
      ? undefined
      : wrongCall(`Unexpected argument ${quote(extra)}`);
  };

  if (has("-h", "--help")) return print(HELP);
  if (has("-v", "--version")) return print(VERSION);

  switch (command) {
    case undefined:
      return refuseExtras("--json", 0) ??
        print(
          has("--json") ? jsonReport(host, runtime) : report(host, runtime),
        );
    case "is":
      return refuseExtras("--json", 1) ??
        answer(operands[0], host, has("--json"));
    case "variables":
      return refuseExtras("--deno", 0) ??
        print(
          has("--deno")
            ? `--allow-env=${VARIABLES.join(",")}`
            : VARIABLES.join("\n"),
        );
    default:
      return wrongCall(`Unknown command ${quote(command)}`);
  }
}

/** Moves the flags about colour into the host. One that is unknown stays an argument. */
function takeColor(all: string[], base: Host): { args: string[]; host: Host } {
  const isColor = (arg: string, index: number) =>
    isColorFlag(
      all[index - 1] === "--color" && !arg.startsWith("-")
        ? `--color=${arg}`
        : arg,
    );
  return {
    args: all.filter((arg, index) => !isColor(arg, index)),
    host: withFlags(base, all.filter(isColor)),
  };
}

/**
 * The answers are those for the terminal. Passing `json` on to the policy would
 * make every report say that there is no colour and no motion.
 */
function jsonReport(host: Host, runtime: Runtime | undefined): string {
  const { platform = null, isTTY } = host;
  // What was typed meanwhile may be a password.
  const probed = host.probed && { ...host.probed, typed: undefined };
  return JSON.stringify(
    { ...explain(host), runtime: runtime ?? null, platform, isTTY, probed },
    null,
    2,
  );
}

function answer(name: string | undefined, host: Host, json: boolean): Outcome {
  const question = QUESTIONS.get(name ?? "");
  if (!question) {
    const problem = name === undefined
      ? "Missing question"
      : `Unknown question ${quote(name)}`;
    const expected = `Expected one of: ${[...QUESTIONS.keys()].join(", ")}`;
    return wrongCall(`${problem}\n${hang(expected, 0)}`);
  }
  const decision = question.ask(explain(host));
  return {
    ...json && print(JSON.stringify(decision)),
    code: decision.value ? 0 : 1,
  };
}

function print(text: string): Outcome {
  return { stdout: `${text}\n`, code: 0 };
}

function wrongCall(problem: string): Outcome {
  return {
    stderr: `${problem}\nRun roundel-terminal --help for usage.`,
    code: TROUBLE,
  };
}

/** An argument, made short and harmless to a terminal. */
function quote(arg: string): string {
  const shown = arg.length > 36 ? `${arg.slice(0, 33)}...` : arg;
  return `"${shown.replace(/[^ -~]/g, "?")}"`;
}
