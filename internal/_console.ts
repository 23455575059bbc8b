// Deno's console paints with `%c` whatever `Deno.noColor` has become since the start.

/** The methods that take a format, and how many arguments come before it. */
const METHODS = {
  assert: 1,
  debug: 0,
  dirxml: 0,
  error: 0,
  group: 0,
  groupCollapsed: 0,
  info: 0,
  log: 0,
  trace: 0,
  warn: 0,
};

/** Makes a console ignore the styles that it is given. */
export function ignoreStyles(console: object): void {
  for (const [name, skipped] of Object.entries(METHODS)) {
    const print = Reflect.get(console, name);
    Reflect.set(
      console,
      name,
      (...args: unknown[]) =>
        Reflect.apply(print, console, [
          ...args.slice(0, skipped),
          ...withoutStyles(args.slice(skipped)),
        ]),
    );
  }
}

/** Each `%c` and its style become a `%s` and an empty text, so no other value moves. */
function withoutStyles(args: unknown[]): unknown[] {
  const [format, ...values] = args;
  if (typeof format !== "string") return args;
  let used = 0;
  const plain = format.replace(/%[%cdfijoOs]/g, (specifier) => {
    if (specifier === "%%" || used++ >= values.length || specifier !== "%c") {
      return specifier;
    }
    values[used - 1] = "";
    return "%s";
  });
  return [plain, ...values];
}
