// The words in which every rule is written. A value is read as people type it:
// cmd.exe leaves a space, a CRLF file a CR, and `--env-file` a pair of quotes.

/** The environment variables. */
export type Env = Record<string, string | undefined>;

/** An environment with some changes. Deno may allow reading one that cannot be copied. */
export function changed(env: Env, changes: Env): Env {
  return Object.setPrototypeOf({ ...changes }, env);
}

const YES = ["1", "true", "yes", "on"];
const OFF = ["0", "false", "no", "off", "never", "none"];

/** Whether a value counts as text. Edge bindings and fakes hold other types. */
export function isScalar(value: unknown): value is string | number | boolean {
  return typeof value === "string" || typeof value === "number" ||
    typeof value === "boolean";
}

/** A value without the space and the one pair of quotes around it. */
export function text(value: unknown): string {
  if (!isScalar(value)) return "";
  const trimmed = String(value).trim();
  const [first] = trimmed;
  const isQuoted = (first === '"' || first === "'") && trimmed.at(-1) === first;
  return isQuoted ? trimmed.slice(1, -1).trim() : trimmed;
}

/** {@linkcode text}, in lower case. */
export function word(value: unknown): string {
  return text(value).toLowerCase();
}

/** Something is left of it. */
export function isSet(value: unknown): boolean {
  return value !== undefined && text(value) !== "";
}

/** One of the words for yes, for a switch too dangerous to take any value. */
export function isYes(value: unknown): boolean {
  return YES.includes(word(value));
}

/** One of the words for no. */
export function isOff(value: unknown): boolean {
  return OFF.includes(word(value));
}

/** Set, and not off. */
export function isOn(value: unknown): boolean {
  return isSet(value) && !isOff(value);
}

/** Not set, or off. */
export function isNotOn(value: unknown): boolean {
  return !isOn(value);
}

/** Present, with nothing in it. */
export function isEmpty(value: unknown): boolean {
  return value !== undefined && !isSet(value);
}

/** The base name of the program that a command starts, in lower case. */
export function programOf(command: unknown): string {
  const [path = ""] = word(command).split(" ", 1);
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Untrusted text as a name or a version: short, and harmless to a terminal. */
export function tame(text: string): string {
  return text.replace(/[^\w.-]/g, "").slice(0, 64);
}
