// Stands in for the names of @std/assert that the tests use, where JSR is out of
// reach. `deno task ok` runs the same tests on the real module.
import nodeAssert from "node:assert/strict";

export function assert(value: unknown, message?: string): asserts value {
  nodeAssert.ok(value, message ?? "Expected a truthy value");
}

export function assertEquals<T>(
  actual: T,
  expected: T,
  message?: string,
): void {
  try {
    nodeAssert.deepEqual(actual, expected);
  } catch (error) {
    // Node would replace its diff with the message; @std shows both.
    if (message) (error as Error).message += `\n${message}`;
    throw new Error((error as Error).message);
  }
}

export function assertMatch(actual: string, pattern: RegExp): void {
  nodeAssert.match(actual, pattern);
}

export function assertNotMatch(actual: string, pattern: RegExp): void {
  nodeAssert.doesNotMatch(actual, pattern);
}

export function assertStringIncludes(actual: string, part: string): void {
  assert(actual.includes(part), `Expected "${actual}" to contain "${part}"`);
}

export function assertThrows(
  run: () => unknown,
  type: new () => Error,
  part = "",
): Error {
  try {
    run();
  } catch (error) {
    assert(error instanceof type, `Expected a ${type.name}, got ${error}`);
    assertStringIncludes(error.message, part);
    return error;
  }
  throw new Error("Expected the function to throw");
}
