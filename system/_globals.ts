// The probe's one door to the global object.

type Listen = (
  type: string,
  listener: (event: { defaultPrevented: boolean }) => void,
) => void;

/** Node's `process`, which Bun and Deno have too. */
export type Process = typeof import("node:process");

interface Globals {
  Bun?: unknown;
  Deno?: {
    args: string[];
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
  process?: Process;
  TextEncoder: new () => { encode(text: string): Uint8Array };
  TextDecoder: new () => { decode(bytes: Uint8Array): string };
  addEventListener?: Listen;
  removeEventListener?: Listen;
  [shared: symbol]: unknown;
}

// dnt-shim-ignore
export const globals: Globals = globalThis as never;
