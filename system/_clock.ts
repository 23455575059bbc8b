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
