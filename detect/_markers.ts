import { isOn } from "../internal/_words.ts";

/** What a value must be: on (`true`), not on (`false`), this text or pattern. */
export type Expected = boolean | string | RegExp;

/**
 * A trace in the environment: a variable that is on, or several conditions that
 * must all hold. The first variable is the one that a detection reports.
 */
export type Marker = string | Record<string, Expected>;

/** Names with their markers, any of which will do. The first row wins. */
export type Table = Record<string, readonly Marker[]>;

/** Looks up the value that a marker asks about. */
export type Read = (name: string) => string | undefined;

/** Any value but an empty one, for a variable in which `0` does not mean off. */
export const SET = /[^]/;

function fits(value: string | undefined, expected: Expected): boolean {
  if (typeof expected === "boolean") return isOn(value) === expected;
  if (typeof expected === "string") return value === expected;
  // A pattern is compiled at its first use, which is slow, so most never are.
  return !!value && expected.test(value);
}

/** The variable of the first marker that holds. */
export function findMarker(
  markers: readonly Marker[],
  read: Read,
): string | undefined {
  for (const marker of markers) {
    if (typeof marker === "string") {
      if (isOn(read(marker))) return marker;
    } else {
      const names = Object.keys(marker);
      if (names.every((name) => fits(read(name), marker[name]!))) {
        return names[0];
      }
    }
  }
}

/** The first row that has a marker that holds. */
export function findRow(
  table: Table,
  read: Read,
): { name: string; variable: string } | undefined {
  for (const name of Object.keys(table)) {
    const variable = findMarker(table[name]!, read);
    if (variable) return { name: name.toLowerCase(), variable };
  }
}
