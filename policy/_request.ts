import { expectHost, expectType, quote } from "../internal/_guards.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import type { PolicyOptions } from "./types.ts";

/** A stream that a program writes to. */
export type Stream = "stdout" | "stderr";

/** A decision's options, checked and with their defaults. */
export interface Request {
  stream: Stream;
  /** What asked for JSON, if anything did. */
  json: "--json" | "The json option" | undefined;
}

/**
 * Checks a decision's arguments and fills in the defaults. Call it before any
 * rule, so that a mistake shows on every machine, not only where it matters.
 */
export function checkArguments(
  host: PolicySlice,
  options?: PolicyOptions,
  defaultStream?: Stream,
): Request {
  expectHost(host, "env", "isTTY");
  const request = checkOptions(options, defaultStream);
  return host.choices?.json ? { ...request, json: "--json" } : request;
}

/** The same, for a decision that reads no stream's `isTTY`. */
export function checkOptions(
  options: PolicyOptions = {},
  defaultStream: Stream = "stdout",
): Request {
  expectType("options", options, "object");

  const { stream = defaultStream, json } = options;
  expectType("options.json", json ?? false, "boolean");
  if (stream !== "stdout" && stream !== "stderr") {
    throw new TypeError(
      `Cannot check stream ${quote(stream)}: expected "stdout" or "stderr"`,
    );
  }
  return { stream, json: json ? "The json option" : undefined };
}
