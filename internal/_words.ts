// The words in which every rule is written. A variable is set when it is present
// and not empty, which is plain truthiness and needs no helper.

/** The environment variables. */
export type Env = Record<string, string | undefined>;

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
