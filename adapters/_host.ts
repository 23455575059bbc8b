import type { Host } from "./host.ts";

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
