// Guards against what the types cannot promise: the runtime, and callers in
// JavaScript.

/**
 * The result of `read`, or `undefined` if it throws. Edge runtimes stub what
 * they lack with getters and methods that throw.
 */
export function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The type of a value, and never the value itself: it may be a secret. */
function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** A word that a programmer passed, in quotes, or else its type. */
export function quote(value: unknown): string {
  return typeof value === "string" ? `"${value}"` : typeOf(value);
}

/** Throws a `TypeError` that names the argument unless it has the type. */
export function expectType(
  name: string,
  value: unknown,
  type: "array" | "boolean" | "function" | "number" | "object" | "string",
  advice = "",
): void {
  const actual = typeOf(value);
  if (actual !== type) {
    throw new TypeError(
      `Cannot use ${name}: expected ${type}, got ${actual}${advice}`,
    );
  }
}

/** Throws unless `host`, and each of these parts of it, is an object. */
export function expectHost(host: object, ...parts: ("env" | "isTTY")[]): void {
  const advice = "; pass the result of currentHost()";
  expectType("host", host, "object", advice);
  for (const part of parts) {
    const value = (host as Record<string, unknown>)[part];
    expectType(`host.${part}`, value, "object", advice);
  }
}

/** Throws unless it is an `AbortSignal`, or left out. */
export function expectSignal(
  signal: { readonly aborted: boolean } | undefined,
): void {
  if (signal !== undefined) {
    expectType("options.signal.aborted", signal?.aborted, "boolean");
  }
}
