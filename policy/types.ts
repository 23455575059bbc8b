import type { Choices, Probed } from "../adapters/host.ts";

/** An answer, with why it is so. */
export interface Decision<T> {
  /** The answer. */
  value: T;
  /**
   * One plain ASCII sentence that names the deciding flag, variable or stream
   * and, where there is one, a safe way out. The wording may change.
   */
  reason: string;
}

/** What the decisions about streams read. A `Host` is one. */
export interface PolicySlice {
  /** The environment variables. */
  env: Record<string, string | undefined>;
  /** The operating system, as `process.platform` spells it. */
  platform?: string | undefined;
  /** Which streams are terminals. Give those that the decision reads. */
  isTTY: {
    stdin?: boolean | undefined;
    stdout?: boolean | undefined;
    stderr?: boolean | undefined;
  };
  /** Whether a variable may be read. If absent, every variable may. */
  canRead?(name: string): boolean;
  /** The size that a stream reports now. */
  size?(
    stream: "stdout" | "stderr",
  ): { columns: number; rows: number } | undefined;
  /** What the user chose on the command line. */
  choices?: Choices | undefined;
  /** What the probe learnt. */
  probed?: Probed | undefined;
}

/** Options for the decisions about streams. */
export interface PolicyOptions {
  /**
   * Where the caller will write. The default is stderr for `audience` and
   * `canAsk`, and stdout for the rest.
   */
  stream?: "stdout" | "stderr" | undefined;
  /** Whether the user asked for JSON. That does not forbid a question. */
  json?: boolean | null | undefined;
}
