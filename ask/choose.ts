import { expectType } from "../internal/_guards.ts";
import { askOneOf } from "./_ask.ts";
import { type AskOptions, checkOptions } from "./options.ts";

/**
 * Asks for one of several choices. With up to nine, one digit answers. With more,
 * the person types a number and Enter. `d`, `n` and Esc deny.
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
 * @param choices One or more.
 * @param options The `default` that Enter alone gives, and what to do if nobody is
 * there. The call is then denied, whatever the default.
 * @returns The choice, or `undefined` if it was denied. It rejects if the program
 * is reading stdin.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function choose<T extends string>(
  question: string,
  choices: readonly T[],
  options?: AskOptions & { default?: T | undefined },
): Promise<T | undefined> {
  expectType("question", question, "string");
  expectType("choices", choices, "array");
  // The numbers are those that were shown, whatever becomes of the caller's array.
  const shown = [...choices];
  if (shown.length === 0) {
    throw new TypeError("Cannot use choices: expected 1 or more, got 0");
  }
  for (const [index, choice] of shown.entries()) {
    expectType(`choices[${index}]`, choice, "string");
  }
  const checked = checkOptions(options);
  const preset = options?.default;
  if (preset !== undefined && !shown.includes(preset)) {
    throw new TypeError(
      "Cannot use options.default: expected one of the choices",
    );
  }
  return askOneOf(question, shown, preset, checked);
}
