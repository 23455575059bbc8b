/**
 * The `roundel-terminal` command, which explains the terminal that it runs in.
 * Loading this module runs it. It works with any permissions, or none.
 *
 * @example Print every answer with its reason
 * ```sh
 * deno run --allow-env jsr:@roundel/terminal/cli
 * ```
 *
 * @example Ask from a shell script
 * ```sh
 * deno run --allow-env jsr:@roundel/terminal/cli is person && read -r answer
 * ```
 *
 * @module
 */
import { currentHost } from "../adapters/mod.ts";
import { detectRuntime } from "../detect/runtime.ts";
import { probe } from "../probe/mod.ts";
import { type Outcome, run, TROUBLE } from "./_run.ts";
import { ioOf, type IoScope } from "./_io.ts";

// dnt-shim-ignore
const globals: object = globalThis;
const { args, write, setExitCode } = ioOf(globals as IoScope);

function complain(message: string): void {
  // If stderr fails too, the exit code has to speak alone.
  write("stderr", `roundel-terminal: ${message}\n`, () => {});
}

function deliver({ stdout, stderr, code }: Outcome): void {
  setExitCode(code);
  if (stderr) complain(stderr);
  if (!stdout) return;
  write("stdout", stdout, (error) => {
    // A reader that has left, as `head` does, is no failure. A full disk is.
    if (error.code === "EPIPE") return;
    complain(`Cannot write to stdout: ${error.message}`);
    setExitCode(TROUBLE);
  });
}

const runtime = detectRuntime(globals);
run(args, currentHost(globals), { runtime, probe }).then(deliver);
