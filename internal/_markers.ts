// The language in which the tables describe a trace in the environment.
import { type Env, isOn, word } from "./_words.ts";

/** What a marker is matched against. */
export interface MarkerSlice {
  env: Env;
  isTTY?: {
    stdin?: boolean | undefined;
    stdout?: boolean | undefined;
  } | undefined;
}

/**
 * What a variable must hold: this text in any letter case, this pattern in lower
 * case, or what a test accepts.
 */
export type Expected =
  | string
  | RegExp
  | ((value: string | undefined) => boolean);

/** A condition on the streams. */
export type When = (slice: MarkerSlice) => boolean;

/** Conditions that must all hold. A detection reports the first variable. */
export interface Conditions {
  readonly [variable: string]: Expected | When | undefined;
  readonly when?: When;
}

/** A variable that is on, or several conditions. */
export type Marker = string | Conditions;

/** The variables that a marker reads, each with what it must hold. */
export function expectations(marker: Marker): [string, Expected][] {
  if (typeof marker === "string") return [[marker, isOn]];
  return Object.entries(marker)
    .filter(([key]) => key !== "when") as [string, Expected][];
}

/** The variable of a marker, if the marker holds. */
export function match(marker: Marker, slice: MarkerSlice): string | undefined {
  if (typeof marker === "string") {
    return isOn(slice.env[marker]) ? marker : undefined;
  }
  let first: string | undefined;
  for (const key in marker) {
    const holds = key === "when"
      ? marker.when!(slice)
      : fits(slice.env[key], marker[key] as Expected);
    if (!holds) return undefined;
    first ??= key;
  }
  return first;
}

function fits(value: string | undefined, expected: Expected): boolean {
  if (typeof expected === "function") return expected(value);
  // Most variables are unset, and a pattern is compiled only at its first use.
  if (value === undefined) return false;
  const actual = word(value);
  return typeof expected === "string"
    ? actual === word(expected)
    : !!actual && expected.test(actual);
}

/** The variable of the first marker that holds. */
export function findMarker(
  markers: readonly Marker[] | undefined,
  slice: MarkerSlice,
): string | undefined {
  for (const marker of markers ?? []) {
    const variable = match(marker, slice);
    if (variable) return variable;
  }
}

/** The row's name and the variable, for each marker in a table that holds. */
export function findAll<Row extends { name: string }>(
  rows: readonly Row[],
  markersOf: (row: Row) => readonly Marker[] | undefined,
  slice: MarkerSlice,
): { name: string; variable: string }[] {
  const found: { name: string; variable: string }[] = [];
  for (const row of rows) {
    for (const marker of markersOf(row) ?? []) {
      const variable = match(marker, slice);
      if (variable) found.push({ name: row.name, variable });
    }
  }
  return found;
}

/** Whether a stream is known to be no terminal. One that is left out is not. */
export function isPiped(
  { isTTY }: MarkerSlice,
  stream: "stdin" | "stdout",
): boolean {
  return !!isTTY && stream in isTTY && !isTTY[stream];
}

/** stdin is known to be no terminal. */
export function stdinPiped(slice: MarkerSlice): boolean {
  return isPiped(slice, "stdin");
}

/** Neither stdin nor stdout is a terminal. */
export function bothPiped(slice: MarkerSlice): boolean {
  return isPiped(slice, "stdin") && isPiped(slice, "stdout");
}
