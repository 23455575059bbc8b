// The host, and what the command line and the probe add to it.

/**
 * All that this package needs to know about where a program runs, as a plain object.
 * Every function in the package accepts one.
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
  /** From `--accessible` or `--screen-reader`. */
  accessible?: true;
}

/** What a probe learnt. What it could not tell is absent, and changes no answer. */
export interface Probed {
  /** Whether this program is the terminal's foreground job. */
  foreground?: boolean;
  /** Whether the terminal answered or, in tmux and screen, whether a client is attached. */
  attended?: boolean;
  /** The nearest coding agent among the parent processes, and whether stdin is that agent's own terminal. */
  agent?: { name: string; sameTerminal: boolean } | null;
  /** A parent process that does not forward keys to this program. */
  runner?: string;
  /** The background. */
  theme?: "light" | "dark";
  /** The name that the terminal gave. If `TMUX` is stale, it comes from the other variables. */
  emulator?: { name: string; version?: string };
  /** What the terminal said that it can do, or tmux said of the terminal outside it. */
  abilities?: ("truecolor" | "links" | "sixel" | "clipboard")[];
  /** Whether the files of a container are there. */
  container?: boolean;
  /** Keys that were typed during the probe. They may be a password, so do not log them. */
  typed?: string;
}
