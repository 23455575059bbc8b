// The probe's one door to the global object.

type Listen = (
  type: string,
  listener: (event: { defaultPrevented: boolean }) => void,
) => void;

interface Globals {
  Bun?: unknown;
  Deno?: {
    args: string[];
    version: { deno: string };
    Command: new (
      program: string,
      options: object,
    ) => { outputSync(): { success: boolean } };
    permissions: {
      querySync(descriptor: object): { state: string; partial?: boolean };
    };
    stdin: {
      readable: { locked: boolean };
      setRaw(raw: boolean, options?: { cbreak: boolean }): void;
    };
    stderr: { writeSync(bytes: Uint8Array): number };
    readTextFileSync(path: string): string;
    statSync(path: string): unknown;
    internal: symbol;
    [internal: symbol]: { core: { resources(): object } };
  };
  /** Node's, which Bun and Deno have too. To import it would make stdin non-blocking. */
  process?: typeof import("node:process");
  addEventListener?: Listen;
  removeEventListener?: Listen;
  [shared: symbol]: unknown;
}

// dnt-shim-ignore
export const globals: Globals = globalThis as never;
