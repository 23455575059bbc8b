// Parses the process table: Linux's /proc, and what ps prints on macOS and the BSDs.
import {
  ancestorsOf,
  isInLineage,
  type Job,
  type Peer,
  type Process,
} from "./_job.ts";

/** Reads `pid (command) state …`, where the command may hold anything. */
export function parseStat(stat: string): Omit<Process, "args"> | undefined {
  const end = stat.lastIndexOf(")");
  const [state, parent, group, , device, owner] = stat.slice(end + ") ".length)
    .split(" ", 6);
  // A zombie has ended, and reads nothing.
  if (end < 0 || state === "Z") return undefined;
  return {
    pid: Number(stat.slice(0, stat.indexOf(" "))),
    command: stat.slice(stat.indexOf("(") + 1, end),
    parent: Number(parent),
    group: Number(group),
    terminal: devicePath(Number(device)),
    owner: Number(owner),
  };
}

/** The path of a device, by its number. 0 is none. */
export function devicePath(device: number): string | undefined {
  const major = (device >> 8) & 0xfff;
  const minor = (device & 0xff) | ((device >>> 12) & 0xfff00);
  if (major === 136) return `/dev/pts/${minor}`;
  if (major === 5 && minor === 0) return "/dev/tty";
  return device ? `/dev/char/${major}:${minor}` : undefined;
}

/** The last column of each may hold spaces, so they take three calls. */
export const PS_COLUMNS = [
  ["pid", "ppid", "pgid", "tpgid", "args"],
  ["pid", "ucomm"],
  ["pid", "comm"],
];

/** The live processes, from what ps printed for each of {@linkcode PS_COLUMNS}. */
export function parsePs(
  [details = "", commands = "", programs = ""]: string[],
): Map<number, Process> {
  const [commandOf, programOf] = [byPid(commands), byPid(programs)];
  const table = new Map<number, Process>();
  for (const [pid, row] of byPid(details)) {
    const [, parent, group, owner, line] =
      /^(\d+) +(\d+) +(-?\d+) +(.*)/.exec(row) ?? [];
    if (line === undefined || line.endsWith("<defunct>")) continue;
    table.set(pid, {
      pid,
      command: commandOf.get(pid) ?? "",
      args: splitLine(line, programOf.get(pid) ?? ""),
      isSplit: true,
      parent: Number(parent),
      group: Number(group),
      owner: Number(owner),
    });
  }
  return table;
}

/** For each process that has a terminal, a Mac scans /dev to name it. So few are asked for. */
export const TERMINAL_COLUMNS = ["pid", "tty"];

/** Adds what ps printed for {@linkcode TERMINAL_COLUMNS} to the table. */
export function addTerminals(
  table: Map<number, Process>,
  listing: string,
): void {
  for (const [pid, tty] of byPid(listing)) {
    const found = table.get(pid);
    if (found && /^\w/.test(tty)) found.terminal = `/dev/${tty}`;
  }
}

function byPid(listing: string): Map<number, string> {
  return new Map(
    [...listing.matchAll(/^ *(\d+) +(.*)/gm)]
      .map(([, pid, rest]) => [Number(pid), rest!.trimEnd()]),
  );
}

/** ps joins the arguments with spaces. On macOS, `comm` is the whole first one. */
function splitLine(line: string, program: string): string[] {
  return program && line.startsWith(`${program} `)
    ? [program, ...line.slice(program.length + 1).split(" ")]
    : line === program
    ? [program]
    : line.split(" ");
}

/** ps does not show a stdin, so any peer may read, unless this process started it. */
export function peersIn(table: Map<number, Process>, job: Job): Peer[] {
  return [...table.values()]
    .filter(({ pid, group }) => group === job.group && !isInLineage(job, pid))
    .map((peer) => ({
      ...peer,
      readsTerminal: !ancestorsOf(peer, (pid) => table.get(pid))
        .some(({ pid }) => pid === job.pid),
    }));
}
