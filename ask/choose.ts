import { expectType } from "../internal/_guards.ts";
import { askOneOf } from "./wiring/_late.ts";
import { type AskOptions, checkOptions } from "./options.ts";

/**
 * Asks for one of several values of any type. Each has a label that is shown in its place.
 *
 * @example With a fake host
 * ```ts
 * import * as ask from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", { keys: ["\r"] });
 * const ports = [{ value: 80, label: "HTTP" }, { value: 443, label: "HTTPS" }];
 * assertEquals(await ask.choose("Serve?", ports, { host, default: 443 }), 443);
 * ```
 *
 * @typeParam T The values.
 * @typeParam Default The value that Enter alone gives.
 * @param question The question. The labels and their keys are added to it.
 * @param choices One or more values, with their labels.
 * @param options The `default` that Enter alone gives, and what to do if nobody is
 * there. The call is then denied, whatever the default. Set `typeAhead` for a routine
 * question, such as one for each file: just after another answer, it then takes its own
 * with no time to read.
 * @returns The value, or `undefined` if it was denied. It rejects if the program
 * is reading stdin.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function choose<
  T extends string | number | boolean | bigint | symbol | object | null,
  Default extends T = T,
>(
  question: string,
  choices: readonly { value: T; label: string }[],
  options?: AskOptions & {
    default?: Default | undefined;
    typeAhead?: boolean | undefined;
  },
): Promise<T | undefined>;
/**
 * Asks for one of several choices. With up to nine, one digit answers. With more,
 * the person types a number and Enter. `d`, `n` and Esc deny.
 *
 * @example With a fake host
 * ```ts
 * import * as ask from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", { keys: ["2"] });
 * assertEquals(await ask.choose("Allow?", ["once", "always"], { host }), "always");
 * ```
 *
 * @typeParam T The choices.
 * @typeParam Default The choice that Enter alone gives.
 * @param question The question. The choices and their keys are added to it.
 * @param choices One or more. Each is a string, or a value and its label.
 * @param options The `default` that Enter alone gives, and what to do if nobody is
 * there. The call is then denied, whatever the default. Set `typeAhead` for a routine
 * question, such as one for each file: just after another answer, it then takes its own
 * with no time to read.
 * @returns The choice, or `undefined` if it was denied. It rejects if the program
 * is reading stdin.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function choose<T extends string, Default extends T = T>(
  question: string,
  choices: readonly (T | { value: T; label: string })[],
  options?: AskOptions & {
    default?: Default | undefined;
    typeAhead?: boolean | undefined;
  },
): Promise<T | undefined>;
export function choose(
  question: string,
  choices: readonly (string | { value: unknown; label: string })[],
  options?: AskOptions & { default?: unknown; typeAhead?: boolean | undefined },
): Promise<unknown> {
  expectType("question", question, "string");
  expectType("choices", choices, "array");
  if (choices.length === 0) {
    throw new TypeError("Cannot use choices: expected 1 or more, got 0");
  }
  // The numbers are those that were shown, whatever becomes of the caller's array.
  const shown = Array.from(choices, (choice, index) => {
    if (typeof choice === "string") return { value: choice, label: choice };
    const name = `choices[${index}]`;
    if (typeof choice !== "object" || !choice) {
      expectType(name, choice, "string");
    }
    const { value, label } = choice;
    expectType(`${name}.label`, label, "string");
    if (value === undefined) {
      throw new TypeError(`Cannot use ${name}.value: undefined means a denial`);
    }
    return { value, label };
  });

  const checked = checkOptions(options);
  const { default: preset, typeAhead = false } = options ?? {};
  expectType("options.typeAhead", typeAhead, "boolean");
  if (preset !== undefined && !shown.some(({ value }) => value === preset)) {
    throw new TypeError(
      "Cannot use options.default: expected the value of one of the choices",
    );
  }
  return askOneOf({ question, choices: shown, preset, typeAhead }, checked);
}
