import { expectType } from "../internal/_guards.ts";
import { runPrompt } from "./wiring/_late.ts";
import type { NodeStream } from "./open_terminal.ts";
import { type AskOptions, checkOptions } from "./options.ts";

/**
 * Runs a prompt from another library, such as clack or Inquirer, if a person is
 * there to answer it. Otherwise it prints the reason on stderr, as `confirm` does,
 * and never calls `prompt`.
 *
 * Keys that were typed ahead are dropped. If the terminal does not answer a query
 * within 2 seconds, the person is asked to press Space first. Each call does this,
 * so put a whole questionnaire inside one call.
 *
 * @example With clack
 * ```ts ignore
 * import { text } from "@clack/prompts";
 * import * as ask from "@roundel/terminal/ask";
 *
 * const name = await ask.askWith((io) => text({ message: "Name?", ...io }), {
 *   hint: "Pass --name.",
 * });
 * ```
 *
 * @example With nobody there
 * ```ts
 * import * as ask from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(await ask.askWith(() => "asked", { host: fakeHost("ci") }), undefined);
 * ```
 *
 * @typeParam T What the prompt gives.
 * @param prompt Starts the prompt on the streams in `io`, which has them under the names
 * that each library expects. They are stdin and stderr, or the terminal's own under
 * `whenPiped`. `isPlain` is true where redrawing or Unicode is unwelcome, as for a screen
 * reader. It may then call `confirm`, `choose` or `text`, which inherit the options
 * other than `signal`.
 * @param options The same options as `confirm` has. An abort counts only until the
 * prompt starts.
 * @returns What the prompt gave, or `undefined` if nobody was there. A symbol, which
 * clack gives for Ctrl+C, becomes `undefined` too. It rejects with what the prompt
 * throws, and if the program is already reading stdin.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function askWith<T>(
  prompt: (
    io: {
      /** For clack, Inquirer and readline. */
      input: NodeStream<"stdin">;
      output: NodeStream<"stdout">;
      /** For Ink, `prompts` and Enquirer. Enquirer must be given only these two. */
      stdin: NodeStream<"stdin">;
      stdout: NodeStream<"stdout">;
      /** For cliffy. */
      reader: {
        read(buffer: Uint8Array): Promise<number | null>;
        setRaw(raw: boolean): void;
        isTerminal(): boolean;
      };
      writer: { writeSync(bytes: Uint8Array): number };
    },
    style: { isPlain: boolean },
  ) => T,
  options?: AskOptions,
): Promise<Exclude<Awaited<T>, symbol> | undefined> {
  expectType("prompt", prompt, "function");
  return runPrompt(prompt, checkOptions(options)).then((value) =>
    typeof value === "symbol" ? undefined : value as Exclude<Awaited<T>, symbol>
  );
}
