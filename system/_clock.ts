/** Milliseconds, on a clock that never goes back. */
export function now(): number {
  return performance.now();
}

/** Resolves after this long. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Blocks for this long, where the process is ending and no timer would fire. */
export function pauseSync(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Resolves after this long, also under a test's fake timers. It keeps no process alive. */
export async function pauseUnfaked(ms: number): Promise<void> {
  // The runtimes have had this for longer than TypeScript's libraries.
  const { waitAsync } = Atomics as unknown as {
    waitAsync(
      ...wait: [Int32Array, number, number, number]
    ): { value: unknown };
  };
  await waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms).value;
}
