// This process, where it came from, and who shares its terminal. A terminal is
// known by the path of its device.

/** What a process is called, and how it was started. */
export interface Invocation {
  /** The kernel's name for it. */
  command: string;
  args: string[];
  /** The arguments were cut at each space, so a path may be in several. */
  isSplit?: true;
}

/** A row of the process table. */
export interface Process extends Invocation {
  pid: number;
  parent: number;
  group: number;
  /** Its controlling terminal, and the group that owns that. */
  terminal?: string | undefined;
  owner: number;
}

/** This process, and its ancestors. */
export interface Job {
  pid: number;
  group: number;
  /** The controlling terminal. */
  terminal?: string | undefined;
  /** The terminal on each stream, which need not be that one. */
  stdin?: string | undefined;
  stdout?: string | undefined;
  /** Whether it owns the controlling terminal, if it has one. */
  foreground?: boolean | undefined;
  /** The parent first. */
  ancestors: Process[];
  /** Whether they reach the top. */
  isWhole: boolean;
}

/** Another live process of this job that is no ancestor. */
export interface Peer extends Invocation {
  /** Whether it has the terminal as its stdin, or may have. */
  readsTerminal: boolean;
}

/** Ids can be reused while the chain is read, so it could be a ring. */
const MAX_DEPTH = 256;

/** A process's ancestors, as far as they can be read. */
export function ancestorsOf(
  child: Process,
  lookUp: (pid: number) => Process | undefined,
): Process[] {
  const ancestors: Process[] = [];
  let parent = lookUp(child.parent);
  while (parent && ancestors.length < MAX_DEPTH) {
    ancestors.push(parent);
    parent = lookUp(parent.parent);
  }
  return ancestors;
}

/** The job of a process, but for its streams. */
export function jobOf(self: Process, ancestors: Process[]): Job {
  const { pid, group, terminal, owner } = self;
  return {
    pid,
    group,
    terminal,
    // A group outside this pid namespace reads as 0, and cannot be compared.
    foreground: terminal && (group || owner) ? group === owner : undefined,
    ancestors,
    // Process 1 may be hidden, and is no agent that gave us a terminal.
    isWhole: (ancestors.at(-1) ?? self).parent <= 1,
  };
}

/** Whether a stream is the controlling terminal. */
export function isOurs(job: Job, stream: "stdin" | "stdout"): boolean {
  return !!job.terminal && job[stream] === job.terminal;
}

/** The program that made our terminal: the nearest ancestor that has another. */
export function makerOf({ ancestors, terminal }: Job): Process | undefined {
  if (terminal) return ancestors.find((one) => one.terminal !== terminal);
}

/** Whether a process is this one or an ancestor of it, and so no peer. */
export function isInLineage(job: Job, pid: number): boolean {
  return pid === job.pid || job.ancestors.some((one) => one.pid === pid);
}
