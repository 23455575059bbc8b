// Argument checks, for callers whom no type checker has warned.

/** The type of a value, and never the value itself: it may be a secret. */
export function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

/** Throws a `TypeError` that names the argument unless it has the type. */
export function expectType(
  name: string,
  value: unknown,
  type: "boolean" | "object" | "string",
): void {
  const actual = typeOf(value);
  if (actual !== type) {
    throw new TypeError(`Cannot use ${name}: expected ${type}, got ${actual}`);
  }
}
