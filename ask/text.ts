import { expectType } from "../internal/_guards.ts";
import { askForText } from "./wiring/_late.ts";
import { type AskOptions, checkOptions } from "./options.ts";

/**
 * Asks for one line of text, such as a name or a password. Enter ends it, and a paste of
 * several lines is refused. Where nobody can answer, it prints the reason on stderr and
 * gives `undefined`.
 *
 * @example With a fake host
 * ```ts
 * import * as ask from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", { keys: ["", "hunter2"] });
 * assertEquals(await ask.text("Name?", { host, default: "app" }), "app");
 * assertEquals(await ask.text("Token?", { host, secret: true }), "hunter2");
 * ```
 *
 * @example Ask again until the answer will do
 * ```ts
 * import * as ask from "@roundel/terminal/ask";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", { keys: ["my app", "my-app"] });
 * const validate = (name: string) => name.includes(" ") ? "Use no spaces." : undefined;
 * assertEquals(await ask.text("Name?", { host, validate }), "my-app");
 * ```
 *
 * @param question The question, such as "Name?".
 * @param options The `default` that Enter alone gives, and what to do if nobody is
 * there. With `secret`, the line shows as `*`, and the default is not shown. `validate`
 * gets each answer, the default included. It returns a message to have the question put
 * again, or `undefined` or `""` to accept.
 * @returns The line as it was typed, which may be empty. It is `undefined` after Esc,
 * after Ctrl+D on an empty line, and with nobody there, whatever the default. It
 * rejects if the program is reading stdin, and if `validate` throws or returns
 * anything else.
 * @throws {TypeError} At once, if an argument is wrong.
 */
export function text(
  question: string,
  options?: AskOptions & {
    default?: string | undefined;
    secret?: boolean | undefined;
    validate?:
      | ((line: string) => string | undefined | Promise<string | undefined>)
      | undefined;
  },
): Promise<string | undefined> {
  expectType("question", question, "string");
  const checked = checkOptions(options);
  const { default: preset = "", secret = false, validate } = options ?? {};
  expectType("options.default", preset, "string");
  expectType("options.secret", secret, "boolean");
  if (validate !== undefined) {
    expectType("options.validate", validate, "function");
  }
  return askForText({ question, preset, isSecret: secret, validate }, checked);
}
