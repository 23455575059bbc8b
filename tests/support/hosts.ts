// Generated hosts, for the property tests.
import fc from "fast-check";
import { VARIABLES } from "../../cli/_generated.ts";
import { IN_TABLES } from "../../scripts/_variables.ts";

// Most variables are a provider's. Those in the rules get an equal share.
const IN_RULES = [
  ...VARIABLES.filter((name) => !IN_TABLES.has(name)),
  ...["CI", "CLAUDECODE", "TERM", "TERM_PROGRAM", "TURBO_HASH"],
];
const AWKWARD = ["__proto__", "constructor", "toString", "stdin", "when", ""];
const WORDS = [
  ...["0", "1", "2", "true", " FALSE ", '"off"', "dumb", "linux", "vt100"],
  ...["xterm-256color", "xterm-kitty", "truecolor", "mintty", "vscode", "kiro"],
  ...["Aider", "C.KOI8-R", "a_1-2_b", "light", "0;15", "lynx"],
];

export const names: fc.Arbitrary<string> = fc.oneof(
  { arbitrary: fc.constantFrom(...IN_RULES), weight: 4 },
  { arbitrary: fc.constantFrom(...VARIABLES), weight: 2 },
  { arbitrary: fc.constantFrom(...AWKWARD, "AI_AGENT", "CI"), weight: 1 },
  { arbitrary: fc.string(), weight: 1 },
);

export const values: fc.Arbitrary<string> = fc.oneof(
  { arbitrary: fc.constantFrom(...WORDS), weight: 3 },
  { arbitrary: fc.constantFrom(...AWKWARD), weight: 1 },
  { arbitrary: fc.string({ unit: "binary" }), weight: 1 },
);

const tty = fc.constantFrom(true, true, true, false);

export const hosts = fc.record({
  env: fc.tuple(
    fc.constantFrom({}, { TERM: "xterm" }, { TERM: "xterm-256color" }),
    fc.array(fc.tuple(names, values), { maxLength: 6 }),
  ).map(([base, entries]) => ({ ...base, ...Object.fromEntries(entries) })),
  platform: fc.constantFrom("linux", "darwin", "win32"),
  isTTY: fc.record({ stdin: tty, stdout: tty, stderr: tty }),
  choices: fc.constantFrom(
    {},
    {},
    {},
    { color: "never" },
    { color: "always" },
    { input: false },
    { json: true },
    { pager: false },
  ),
  probed: fc.constantFrom(
    {},
    {},
    {},
    {},
    { agent: null, attended: true, theme: "dark", container: true },
    { attended: false, emulator: { name: "kitty" } },
    { emulator: { name: "ghostty" }, abilities: ["truecolor", "sixel"] },
    { emulator: { name: "tmux" }, abilities: ["links", "clipboard"] },
    { foreground: false },
    { runner: "lefthook" },
    { agent: { name: "claude", sameTerminal: true } },
    { agent: { name: "continue", sameTerminal: false } },
  ),
  size: fc.constantFrom(80, 80, 0).map((columns) => () => ({
    columns,
    rows: 24,
  })),
});

export const options = fc.record({
  stream: fc.constantFrom("stdout", "stderr"),
  json: fc.constantFrom(false, false, true),
}, { requiredKeys: [] });

/** Checks a property, the same way on every run. */
export function forAll(...args: unknown[]): void {
  const property = Reflect.apply(fc.property, fc, args);
  fc.assert(property, { seed: 2026, numRuns: 1000 });
}
