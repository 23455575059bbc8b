import { attempt, expectHost, expectType } from "../internal/_guards.ts";
import { isOff, isOn, text, word } from "../internal/_words.ts";
import type { Choices, Host } from "../internal/_host.ts";

/** As {@linkcode Choices}, where `undefined` takes an earlier choice back. */
type Changes = { [Key in keyof Choices]?: Choices[Key] | undefined };

/**
 * Adds what the user chose on the command line: `--color`, `--no-color`,
 * `--no-input`, `--no-pager`, `--json`, `--accessible` and their usual variants. Other flags, and values that
 * it does not know, are ignored.
 *
 * @example Arguments, or what a parser made of them
 * ```ts
 * import { fromEnv, withFlags } from "@roundel/terminal/adapters";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fromEnv({});
 * assertEquals(withFlags(host, ["--color=256"]).choices, { color: 2 });
 * assertEquals(withFlags(host, { input: false }).choices, { input: false });
 * ```
 *
 * @param host The host, which is left as it is.
 * @param flags The arguments, or what commander, yargs, citty, `util.parseArgs`
 * or `@std/cli` made of them.
 * @returns A copy of the host, with `choices`.
 * @throws {TypeError} If `flags` is neither an array nor an object.
 */
export function withFlags(host: Host, flags: readonly string[] | object): Host {
  expectHost(host, "env");
  if (!Array.isArray(flags)) {
    expectType("flags", flags, "object", "; pass the arguments");
  }
  const { color, input, json, pager, accessible }: Changes = {
    ...host.choices,
    ...Array.isArray(flags)
      ? fromArguments(flags)
      : fromParsed(attempt(() => valuesOf(flags)) ?? flags),
  };
  return {
    ...host,
    choices: {
      ...color && { color },
      ...input === false && { input },
      ...json && { json },
      ...pager === false && { pager },
      ...accessible && { accessible },
    },
  };
}

/** The switches, by each name that an argument or a parser gives them. */
const SWITCHES: { names: string[]; choice: keyof Choices; value: unknown }[] = [
  { names: ["no-color", "noColor"], choice: "color", value: "never" },
  {
    names: [
      ...["no-input", "noInput", "non-interactive", "nonInteractive"],
      ...["no-interactive", "noInteractive"],
    ],
    choice: "input",
    value: false,
  },
  { names: ["no-pager", "noPager"], choice: "pager", value: false },
  { names: ["json"], choice: "json", value: true },
  {
    names: ["accessible", "screen-reader", "screenReader"],
    choice: "accessible",
    value: true,
  },
];

function fromArguments(args: readonly unknown[]): Changes {
  const changes: Changes = {};
  for (const [index, arg] of args.entries()) {
    if (arg === "--") break;
    const [flag, given] = text(arg).split("=");

    if (flag === "--color") {
      const bare = { color: "always" } as const;
      Object.assign(
        changes,
        given === undefined ? colorOf(args[index + 1]) ?? bare : colorOf(given),
      );
    }
    for (const { names, choice, value } of SWITCHES) {
      if (!names.some((name) => flag === `--${name}`)) continue;
      Object.assign(changes, {
        [choice]: isOn(given ?? true) ? value : undefined,
      });
    }
  }
  return changes;
}

/** Whether an argument says something about colour that is understood. */
export function isColorFlag(arg: string): boolean {
  return "color" in fromArguments([arg]);
}

/** The options, out of a whole result of `parseArgs` or a commander `Command`. */
function valuesOf(flags: object): object {
  const { values, positionals, opts, optsWithGlobals = opts } = flags as {
    values?: object;
    positionals?: unknown;
    opts?: () => object;
    optsWithGlobals?: () => object;
  };
  if (typeof optsWithGlobals === "function") return optsWithGlobals.call(flags);
  return Array.isArray(positionals) && values ? values : flags;
}

/**
 * `color: true` and `interactive: false` are no choices: they are what commander
 * makes of an absent `--no-color`, and many a parser of an absent `-i`.
 */
function fromParsed(flags: object): Changes {
  const read = (name: string): unknown => {
    const value = attempt(() => (flags as Record<string, unknown>)[name]);
    return Array.isArray(value) ? value.at(-1) : value; // a repeated flag
  };

  const color = read("color");
  const changes: Changes = { ...color !== true && colorOf(color) };
  if (read("input") === false) changes.input = false;
  if (read("pager") === false) changes.pager = false;
  for (const { names, choice, value } of SWITCHES) {
    if (names.map(read).some(isOn)) Object.assign(changes, { [choice]: value });
  }
  return changes;
}

/** What a value of `--color` chooses, or `undefined` for a word that is unknown. */
function colorOf(value: unknown): Pick<Changes, "color"> | undefined {
  if (isOff(value)) return { color: "never" };
  const is = (...words: string[]) => words.includes(word(value));
  if (is("always", "true", "yes", "force")) return { color: "always" };
  if (is("16")) return { color: 1 };
  if (is("256")) return { color: 2 };
  if (is("16m", "24bit", "full", "truecolor")) return { color: 3 };
  if (is("auto", "tty", "if-tty")) return { color: undefined };
}
