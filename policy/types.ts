/** An answer, with why it is so. */
export interface Decision<T> {
  /** The answer. */
  value: T;
  /**
   * One plain ASCII sentence that names the deciding flag, variable or stream
   * and, where there is one, a safe way out. The wording may change.
   */
  reason: string;
}

/** Options for the decisions about streams. */
export interface PolicyOptions {
  /**
   * Where the caller will write. The default is stderr for `audience` and
   * `canAsk`, and stdout for the rest.
   */
  stream?: "stdout" | "stderr" | undefined;
  /** Whether the user asked for JSON. That does not forbid a question. */
  json?: boolean | null | undefined;
}
