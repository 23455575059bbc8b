// Reads this process and its ancestors: from /proc on Linux, and elsewhere from ps.
import { attempt } from "../internal/_guards.ts";
import { deviceAt, type Limits, run } from "./_programs.ts";
import type { Runtime } from "./_runtime.ts";
import type { Job, Process } from "./_senses.ts";

interface Entry extends Process {
  parent: number;
  group: number;
  /** The group that owns its controlling terminal. */
  foregroundGroup: number;
}

type Lookup = (pid: number) => Entry | undefined;

/** Ids can be reused while the chain is read, so it could be a ring. */
const MAX_DEPTH = 256;

/** This process and its ancestors, if they can be read. */
export async function readJob(
  runtime: Runtime,
  platform: string,
  limits: Limits,
): Promise<Job | undefined> {
  const hasProc = platform === "linux" || platform === "android";
  const lookup = hasProc ? fromProc(runtime) : await fromPs(runtime, limits);
  const self = lookup(runtime.process.pid);
  if (!self) return undefined;

  const ancestors: Entry[] = [];
  let last = self;
  while (last.parent > 0 && ancestors.length < MAX_DEPTH) {
    const parent = lookup(last.parent);
    if (!parent) break;
    ancestors.push(last = parent);
  }

  const { terminal, group, foregroundGroup } = self;
  const stdin = attempt(() => runtime.fs.fstatSync(0).rdev) ?? 0;
  return {
    terminal,
    stdin,
    readsTerminal: !!stdin &&
      (stdin === terminal || stdin === deviceAt(runtime, "/dev/tty")),
    // A group outside this pid namespace reads as 0, and cannot be compared.
    foreground: terminal && (group || foregroundGroup)
      ? group === foregroundGroup
      : undefined,
    ancestors,
    // Process 1 may be hidden, and is no agent that gave us a terminal.
    isWhole: last.parent <= 1,
  };
}

function fromProc({ fs }: Runtime): Lookup {
  return (pid) =>
    attempt(() => {
      const read = (file: string) =>
        fs.readFileSync(`/proc/${pid}/${file}`, "utf8");
      // `pid (command) state …`, where the command may hold anything.
      const stat = read("stat");
      const end = stat.lastIndexOf(")");
      const [, parent = 0, group = 0, , terminal = 0, foregroundGroup = 0] =
        stat
          .slice(end + ") ".length).split(" ").map(Number);
      const command = stat.slice(stat.indexOf("(") + 1, end);
      const args = read("cmdline").split("\0");
      return { command, args, terminal, parent, group, foregroundGroup };
    });
}

async function fromPs(runtime: Runtime, limits: Limits): Promise<Lookup> {
  const list = async (...columns: string[]) => {
    const flags = ["pid", ...columns].flatMap((name) => ["-o", `${name}=`]);
    const lines = await run(["ps", "-A", "-ww", ...flags], limits) ?? "";
    const rows = lines.split("\n").map((line) => line.trim().split(/ +/));
    return new Map(rows.map(([pid, ...fields]) => [Number(pid), fields]));
  };
  // The command and the arguments may both hold spaces, so each ends a list.
  const [details, commands] = await Promise.all([
    list("ppid", "pgid", "tpgid", "tty", "args"),
    list("ucomm"),
  ]);

  return (pid) => {
    const [parent, group, foregroundGroup, tty, ...args] = details.get(pid) ??
      [];
    if (!tty) return undefined;
    return {
      command: commands.get(pid)?.join(" ") ?? "",
      args,
      terminal: deviceAt(runtime, `/dev/${tty}`),
      parent: Number(parent),
      group: Number(group),
      foregroundGroup: Number(foregroundGroup),
    };
  };
}
