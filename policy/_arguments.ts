import { expectHost, expectType, typeOf } from "../internal/_guards.ts";
import type { PolicyOptions, PolicySlice } from "./types.ts";

/** A stream that a program writes to. */
export type Stream = "stdout" | "stderr";

/** A decision's options, checked and with their defaults. */
export interface Request {
  stream: Stream;
  json: boolean;
}

/**
 * Checks a decision's arguments and fills in the defaults. Call it before any
 * rule, so that a mistake shows on every machine, not only where it matters.
 */
export function checkArguments(
  host: PolicySlice,
  options: PolicyOptions = {},
  defaultStream: Stream = "stdout",
): Request {
  expectHost(host, "env", "isTTY");
  expectType("options", options, "object");

  const { stream = defaultStream } = options;
  const json = options.json ?? false;
  expectType("options.json", json, "boolean");
  if (stream !== "stdout" && stream !== "stderr") {
    const shown = typeof stream === "string" ? `"${stream}"` : typeOf(stream);
    throw new TypeError(
      `Cannot check stream ${shown}: expected "stdout" or "stderr"`,
    );
  }
  return { stream, json };
}
