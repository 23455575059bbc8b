// Reads the process table: from /proc on Linux, and elsewhere from ps.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import {
  ancestorsOf,
  isInLineage,
  type Job,
  jobOf,
  type Peer,
  type Process,
} from "../parsers/_job.ts";
import {
  addTerminals,
  devicePath,
  parsePs,
  parseStat,
  peersIn,
  PS_COLUMNS,
  TERMINAL_COLUMNS,
} from "../parsers/_process_table.ts";
import type { Files } from "./_files.ts";
import type { Run } from "./_programs.ts";

/** This process's alias for its controlling terminal. */
const OWN_TERMINAL = "/dev/tty";

export interface ProcessTable {
  lookUp(pid: number): Process | undefined;
  peers(job: Job): Peer[];
  /** The path of a device, if it is one of these terminals or the alias. */
  pathOf(device: number, terminals: string[]): string | undefined;
  /** The path by which to open our own terminal. */
  toOpen(terminal: string): string;
}

/** This process and its ancestors, if they can be read. */
export function readJob(
  fs: Files,
  table: ProcessTable,
): Job | undefined {
  const self = table.lookUp((globals.Deno ?? globals.process!).pid);
  if (!self) return undefined;
  const ancestors = ancestorsOf(self, table.lookUp);

  const terminals = [self, ...ancestors].flatMap(({ terminal }) =>
    terminal ?? []
  );
  const [stdin, stdout] = [0, 1].map((fd) => {
    const device = attempt(() => fs.fstatSync(fd).rdev);
    const path = device ? table.pathOf(device, terminals) : undefined;
    return path === OWN_TERMINAL ? self.terminal : path;
  });
  return { ...jobOf(self, ancestors), stdin, stdout };
}

export function fromProc(fs: Files): ProcessTable {
  const read = (pid: number, file: string) =>
    attempt(() => fs.readFileSync(`/proc/${pid}/${file}`, "utf8"));
  const stat = (pid: number) => parseStat(read(pid, "stat") ?? "");
  const args = (pid: number) => read(pid, "cmdline")?.split("\0") ?? [];

  /** Another user's descriptors cannot be seen, and so may be the terminal. */
  function readsTerminal(pid: number, terminal: string | undefined): boolean {
    try {
      const path = devicePath(fs.statSync(`/proc/${pid}/fd/0`).rdev);
      return path === terminal || path === OWN_TERMINAL;
    } catch (error) {
      return (error as { code?: string }).code !== "ENOENT";
    }
  }

  return {
    lookUp(pid) {
      const process = pid > 0 ? stat(pid) : undefined;
      return process && { ...process, args: args(pid) };
    },
    peers(job) {
      return fs.readdirSync("/proc").map(Number).flatMap((pid) => {
        const peer = pid > 0 && !isInLineage(job, pid) ? stat(pid) : undefined;
        if (peer?.group !== job.group) return [];
        return {
          command: peer.command,
          args: args(pid),
          readsTerminal: readsTerminal(pid, job.terminal),
        };
      });
    },
    pathOf: devicePath,
    // After su, the device itself is another user's.
    toOpen: () => OWN_TERMINAL,
  };
}

export async function fromPs(fs: Files, run: Run): Promise<ProcessTable> {
  const list = (selection: string[], columns: string[]) =>
    run("ps", [
      ...selection,
      "-ww",
      ...columns.flatMap((name) => ["-o", `${name}=`]),
    ]);
  const listings = await Promise.all(
    PS_COLUMNS.map(async (columns) => await list(["-A"], columns) ?? ""),
  );

  const table = parsePs(listings);
  const self = table.get(globals.process!.pid);
  const lineage = self && [self, ...ancestorsOf(self, (pid) => table.get(pid))];
  const terminals = lineage &&
    await list(["-p", lineage.map(({ pid }) => pid).join()], TERMINAL_COLUMNS);
  // Without them, this process would seem to have no terminal.
  if (terminals) addTerminals(table, terminals);
  else table.clear();
  return {
    lookUp: (pid) => pid > 0 ? table.get(pid) : undefined,
    peers: (job) => peersIn(table, job),
    pathOf: (device, terminals) =>
      [OWN_TERMINAL, ...terminals].find((path) =>
        attempt(() => fs.statSync(path).rdev) === device
      ),
    // kqueue refuses the alias.
    toOpen: (terminal) => terminal,
  };
}
