import { attempt } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";

type Measure = (
  stream: "stdout" | "stderr",
) => { columns?: number | undefined; rows?: number | undefined } | undefined;

/** Assembles a host, with real booleans and no key for an unknown platform. */
export function createHost(
  env: Host["env"],
  platform: string | undefined,
  isTerminal: (stream: keyof Host["isTTY"], fd: number) => unknown,
  measure?: Measure,
): Host {
  // A polyfill of `process` for workers makes `isTTY` a function.
  const isTTY = {
    stdin: isTerminal("stdin", 0) === true,
    stdout: isTerminal("stdout", 1) === true,
    stderr: isTerminal("stderr", 2) === true,
  };
  const size: Host["size"] = (stream) => {
    if (!isTTY[stream]) return undefined;
    const { columns, rows } = attempt(() => measure!(stream)) ?? {};
    if (columns !== undefined && rows !== undefined) return { columns, rows };
  };
  return { env, ...platform && { platform }, isTTY, ...measure && { size } };
}
