// The words in which every rule is written.

/** The environment variables. */
export type Env = Record<string, string | undefined>;

/** Present, and not empty. */
export function isSet(value: string | undefined): boolean {
  return !!value;
}

/**
 * `0` or `false`, in any letter case. Spaces are ignored, because
 * `set CI=false && …` in cmd.exe leaves one.
 */
export function isOff(value: string | undefined): boolean {
  return !!value && /^(0|false)$/i.test(value.trim());
}

/** Set, and not off. */
export function isOn(value: string | undefined): boolean {
  return !!value && !isOff(value);
}

/** Not set, or off. */
export function isNotOn(value: string | undefined): boolean {
  return !isOn(value);
}

/** Present, with nothing in it. */
export function isEmpty(value: string | undefined): boolean {
  return value === "";
}
