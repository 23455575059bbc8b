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
}

/** Assembles a host, with real booleans and no key for an unknown platform. */
export function createHost(
  env: Host["env"],
  platform: string | undefined,
  isTerminal: (stream: keyof Host["isTTY"], fd: number) => unknown,
): Host {
  return {
    env,
    ...platform && { platform },
    isTTY: {
      stdin: !!isTerminal("stdin", 0),
      stdout: !!isTerminal("stdout", 1),
      stderr: !!isTerminal("stderr", 2),
    },
  };
}
