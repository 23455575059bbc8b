// Recognises a coding agent among the ancestors.
import { PROGRAM_TABLE } from "../detect/_program_table.ts";
import { findAgents } from "../detect/_agent_search.ts";
import type { Probed } from "../internal/_host.ts";
import type { Env } from "../internal/_words.ts";
import type { Job, Process } from "./_senses.ts";

const INTERPRETER = /^(node|nodejs|bun|deno|python[\d.]*)$/;

/** Options after which there is code or a module, and no script. */
const NO_SCRIPT = ["-e", "--eval", "-p", "--print", "-c", "-m", "eval"];

/** Options whose value is the next argument. */
const TAKE_A_VALUE = [
  ...["-r", "--require", "--import", "--preload", "--loader"],
  ...["-C", "--conditions", "--env-file", "--title", "--cwd", "--config"],
];

/** The nearest agent; `null` if there is none, and `undefined` if some are hidden. */
export function findAncestor(job: Job, env: Env): Probed["agent"] {
  // With stdin taken for a pipe, an agent's pane for people shows its marker too.
  const marked = findAgents({ env, isTTY: { stdin: false } }).map(({ name }) =>
    name
  );
  const programs = Object.entries(PROGRAM_TABLE).filter(([name, program]) =>
    program.role === "agent" && (!program.commonWord || marked.includes(name))
  );

  for (const ancestor of job.ancestors) {
    const names = namesOf(ancestor);
    const [name] = programs.find(([, { called }]) =>
      called.some((name) =>
        names.includes(name)
      )
    ) ?? [];
    if (!name) continue;
    const sameTerminal = !!job.stdin && job.stdin === ancestor.terminal;
    return { name, sameTerminal };
  }
  return job.isWhole ? null : undefined;
}

/** Never another argument: `vim claude` and `grep codex` are a person's. */
function namesOf({ command, args: [path = "", ...rest] }: Process): string[] {
  const program = baseName(path);
  const script = INTERPRETER.test(program) ? scriptIn(rest) : undefined;
  return [command, program, baseName(script ?? "")];
}

function scriptIn(args: string[]): string | undefined {
  for (const [index, arg] of args.entries()) {
    if (NO_SCRIPT.includes(arg)) return undefined;
    const isValue = TAKE_A_VALUE.includes(args[index - 1] ?? "");
    if (!isValue && !arg.startsWith("-") && arg !== "run") return arg;
  }
}

function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.([cm]?js|exe)$/, "");
}
