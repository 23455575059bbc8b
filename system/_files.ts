// The few calls by which the probe reads files.
import { globals } from "../internal/_globals.ts";
import { attempt } from "../internal/_guards.ts";
import { builtin } from "./_builtins.ts";
import { hasAllGrants } from "./_deno.ts";

/** As `node:fs` has them. */
export interface Files {
  existsSync(path: string): boolean;
  readFileSync(path: string, encoding: "utf8"): string;
  readdirSync(path: string): string[];
  statSync(path: string): { rdev: number; mode: number };
  fstatSync(fd: number): { rdev: number };
  constants: { O_NONBLOCK: number };
}

/** The calls, unless the runtime lacks them or they would raise a permission prompt. */
export async function loadFiles(): Promise<Files | undefined> {
  const { Deno: deno } = globals;
  if (deno && !hasAllGrants()) return undefined;

  // To load its layer for Node would take Deno ten times as long as a quiet probe.
  if (
    deno?.build.os === "linux" && attempt(() => deno.statSync("/proc/self"))
  ) {
    return {
      existsSync: (path) => !!attempt(() => deno.statSync(path)),
      readFileSync: (path) => deno.readTextFileSync(path),
      readdirSync: (path) =>
        Array.from(deno.readDirSync(path), ({ name }) => name),
      statSync: (path) => deno.statSync(path),
      fstatSync: (fd) => deno.statSync(`/proc/self/fd/${fd}`),
      constants: { O_NONBLOCK: 0o4000 },
    };
  }
  if (!attempt(() => globals.process)) return undefined;
  return await builtin("fs").catch(() => undefined);
}
