import { expectType } from "../internal/_guards.ts";
import { askYesOrNo } from "./wiring/_late.ts";
import { type AskOptions, checkOptions } from "./options.ts";

/**
 * Asks for yes or no. A person approves with `y` or `yes`, typed after the question has
 * appeared, or with Enter if the `default` is `true`. Piped text never approves. Where
 * nobody can answer, it prints the reason on stderr and gives `false`.
 *
 * @example With a fake host
 * ```ts
 * import * as ask from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", { keys: ["y"] });
 * assertEquals(await ask.confirm("Deploy?", { host }), true);
 * assertEquals(await ask.confirm("Deploy?", { host: fakeHost("ci") }), false);
 * ```
 *
 * @param question The question, such as "Deploy?". The keys are added to it.
 * @param options The `default` that Enter alone gives, and what to do if nobody is
 * there. The call is then denied, whatever the default. Set `typeAhead` for a routine
 * question, such as one for each file: just after another answer, it then takes its own
 * with no time to read.
 * @returns `true` if a person approved. It rejects if the program is reading stdin.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function confirm(
  question: string,
  options?: AskOptions & {
    default?: boolean | undefined;
    typeAhead?: boolean | undefined;
  },
): Promise<boolean> {
  expectType("question", question, "string");
  const checked = checkOptions(options);
  const { default: preset, typeAhead = false } = options ?? {};
  if (preset !== undefined) expectType("options.default", preset, "boolean");
  expectType("options.typeAhead", typeAhead, "boolean");
  return askYesOrNo({ question, preset, typeAhead }, checked);
}
