import { ask } from "./_ask.ts";
import { oneOf } from "./_question.ts";
import type { AskOptions } from "./options.ts";

/**
 * Asks for one of up to nine choices, by its digit. docs/asking.md has the whole
 * contract.
 *
 * @example With a fake host
 * ```ts
 * import { choose } from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", { keys: ["2"] });
 * assertEquals(await choose("Allow?", ["once", "always"], { host }), "always");
 * ```
 *
 * @typeParam T The choices.
 * @param question The question. The choices and their keys are added to it.
 * @param choices From 1 to 9 of them.
 * @param options The host, and what to do if nobody is there.
 * @returns The choice, or `undefined` if it was denied. It rejects if the program
 * is reading stdin.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function choose<T extends string>(
  question: string,
  choices: readonly T[],
  options?: AskOptions,
): Promise<T | undefined> {
  const asked = oneOf(question, choices);
  // The digits are those that were shown, whatever becomes of the caller's array.
  const shown = [...choices];
  return ask(asked, options).then((index) => shown[index ?? -1]);
}
