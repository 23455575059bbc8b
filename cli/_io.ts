// Arguments in, text and an exit code out, on Deno and on Node or Bun. None of it
// goes through `console`, which Bun colours against the command's own answers.

interface DenoStream {
  writeSync(bytes: Uint8Array): number;
}

interface NodeStream {
  write(text: string): unknown;
  on(event: "error", listener: (error: WriteError) => void): unknown;
}

/** What the command uses of the global object. */
export interface IoScope {
  Deno?: {
    args: string[];
    stdout: DenoStream;
    stderr: DenoStream;
    exitCode: number;
  };
  process: {
    argv: string[];
    stdout: NodeStream;
    stderr: NodeStream;
    exitCode: number;
  };
  TextEncoder: new () => { encode(text: string): Uint8Array };
}

/** A failed write. Every runtime gives a closed pipe the code `EPIPE`. */
export type WriteError = Error & { code?: string };

/** What the command needs of its runtime. */
export interface Io {
  args: string[];
  write(
    stream: "stdout" | "stderr",
    text: string,
    onError: (error: WriteError) => void,
  ): void;
  setExitCode(code: number): void;
}

/** Wires the command to the runtime. Under Deno, `process` is not touched. */
export function ioOf(globals: IoScope): Io {
  const { Deno: deno } = globals;
  if (deno) {
    return {
      args: deno.args,
      write(stream, text, onError) {
        let rest = new globals.TextEncoder().encode(text);
        try {
          while (rest.length > 0) {
            rest = rest.subarray(deno[stream].writeSync(rest));
          }
        } catch (error) {
          onError(error as WriteError);
        }
      },
      setExitCode: (code) => deno.exitCode = code,
    };
  }

  const { process } = globals;
  return {
    args: process.argv.slice(2),
    write(stream, text, onError) {
      process[stream].on("error", onError);
      process[stream].write(text);
    },
    setExitCode: (code) => process.exitCode = code,
  };
}
