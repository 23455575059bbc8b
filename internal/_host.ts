// The host, and what the command line and the probe add to it.

/**
 * All that this package needs to know about where a program runs. A `Host`
 * satisfies the slice of every function in the package.
 */
export interface Host {
  /** The environment variables. One that may not be read is `undefined`. */
  env: Record<string, string | undefined>;
  /** The operating system, as `process.platform` spells it. */
  platform?: string;
  /** Which standard streams are terminals. */
  isTTY: { stdin: boolean; stdout: boolean; stderr: boolean };
  /** Whether a variable may be read. If absent, every variable may. */
  canRead?(name: string): boolean;
  /** The size that a stream reports now, which may be 0 by 0. None for a pipe. */
  size?(
    stream: "stdout" | "stderr",
  ): { columns: number; rows: number } | undefined;
  /** What the user chose on the command line, from `withFlags`. */
  choices?: Choices;
  /** What `probe` learnt. */
  probed?: Probed;
}

/** What a user can choose on the command line. */
export interface Choices {
  /** From `--color` or `--no-color`. A number is a level. */
  color?: "always" | "never" | 1 | 2 | 3;
  /** From `--no-input`. */
  input?: false;
  /** From `--json`. */
  json?: true;
  /** From `--no-pager`. */
  pager?: false;
}

/** What a probe learnt. What it could not tell is absent, and changes no answer. */
export interface Probed {
  /** Whether this job owns the terminal. */
  foreground?: boolean;
  /** Whether the terminal answered or, in tmux and screen, whether a client is attached. */
  attended?: boolean;
  /** The nearest agent among the ancestors, and whether stdin is its own terminal. */
  agent?: { name: string; sameTerminal: boolean } | null;
  /** An ancestor that keeps the keys from this program. */
  runner?: string;
  /** The background. */
  theme?: "light" | "dark";
  /** The terminal, by its own word, or by the other variables if `TMUX` is stale. */
  emulator?: { name: string; version?: string };
  /** What the terminal said that it can do, or tmux said of the terminal outside it. */
  abilities?: ("truecolor" | "links" | "sixel" | "clipboard")[];
  /** Whether the files of a container are there. */
  container?: boolean;
  /** Keys that came in while it listened, for the caller to use or drop. */
  typed?: string;
}
