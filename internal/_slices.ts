// The parts of a host that each kind of function reads.
import type { Choices, Probed } from "./_host.ts";

/** What `detectAgent` reads. */
export interface AgentSlice {
  /** The environment variables. */
  env: Record<string, string | undefined>;
  /** Which streams are terminals. Some agents' variables count only when a stream is redirected. */
  isTTY?: {
    stdin?: boolean | undefined;
    stdout?: boolean | undefined;
    stderr?: boolean | undefined;
  } | undefined;
}

/** What `detectEmulator` reads. */
export interface EmulatorSlice {
  /** The environment variables. */
  env: Record<string, string | undefined>;
  /** What the probe learnt. */
  probed?: { emulator?: { name: string; version?: string } } | undefined;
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
