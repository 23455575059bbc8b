// The global object, with all that this package uses of any runtime. Only the files
// that tests/source_rules_test.ts lists may import this one.
import { attempt } from "./_guards.ts";

type Listen = (
  type: string,
  listener: (event: { defaultPrevented: boolean }) => void,
) => void;

interface DenoNamespace {
  args: string[];
  pid: number;
  noColor: boolean;
  build: { os: string };
  jupyter: object;
  version: { deno: string };
  env: { set(name: string, value: string): void; delete(name: string): void };
  permissions: {
    querySync(descriptor: object): { state: string; partial?: boolean };
  };
  stdin: {
    readable: { locked: boolean };
    setRaw(raw: boolean, options?: { cbreak: boolean }): void;
  };
  stderr: { writeSync(bytes: Uint8Array): number };
  Command: new (
    program: string,
    options: object,
  ) => { outputSync(): { success: boolean } };
  readTextFileSync(path: string): string;
  readDirSync(path: string): Iterable<{ name: string }>;
  statSync(path: string): { rdev: number; mode: number };
  internal: symbol;
  [internal: symbol]: { core: { resources(): object } };
}

interface Globals {
  Deno?: DenoNamespace;
  Bun?: { stdin: { stream(): { locked: boolean } } };
  /** Node's, which Bun and Deno have too. To import it would make stdin non-blocking. */
  process?: typeof import("node:process");
  console: { error(format: string, text: string): void };
  navigator?: { userAgent?: string };
  addEventListener?: Listen;
  removeEventListener?: Listen;
  [name: string | symbol]: unknown;
}

// dnt-shim-ignore
export const globals: Globals = globalThis as never;

/** The program's own arguments. Under Deno, `process` is not touched, which is slow. */
export function programArguments(): string[] {
  // Under `node -e` they follow the program at once. A script's path is no flag.
  return attempt(() =>
    globals.Deno ? globals.Deno.args : globals.process?.argv?.slice(1)
  ) ?? [];
}
