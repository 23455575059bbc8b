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
