// Linux's process table, as /proc has it.
import type { Process } from "./_job.ts";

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
