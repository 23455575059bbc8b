/**
 * Helpers for your own tests, which otherwise pass for you and fail in CI or
 * under a coding agent.
 *
 * @example Usage
 * ```ts
 * import { canAsk } from "@roundel/terminal/policy";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(canAsk(fakeHost("person")), true);
 * assertEquals(canAsk(fakeHost("agent")), false);
 * ```
 *
 * @module
 */
import { fromEnv, type FromEnvOptions } from "./adapters/from_env.ts";
import { asFake } from "./internal/_fake.ts";
import type { Host, Probed } from "./internal/_host.ts";
import { allMarkers } from "./detect/_all_markers.ts";
import { expectType, quote } from "./internal/_guards.ts";
import { expectations, match } from "./internal/_markers.ts";

/** Who {@linkcode fakeHost} puts on the other side. */
export type FakeKind = "person" | "agent" | "ci" | "pipe" | "screen-reader";

/** What {@linkcode fakeHost} can be given, beyond `fromEnv`'s options. */
export interface FakeOptions extends FromEnvOptions {
  /** Variables, which are merged with those of the kind. */
  env?: object | undefined;
  /** What a probe has learnt, and what `probe` gives for this host. */
  probed?: Probed | undefined;
  /** What the person types at questions from `/ask`, one item for each: `["y", "2"]`, or `["my-app\r"]` for a prompt in `askWith`. In a string, each character is one item. */
  keys?: readonly string[] | string | undefined;
}

const KINDS: Record<FakeKind, object> = {
  person: {},
  agent: { AI_AGENT: "1" },
  ci: { CI: "true" },
  pipe: {},
  "screen-reader": { ACCESSIBLE: "1" },
};

/**
 * A host that is the same wherever the test runs: Linux, with a terminal of 80
 * by 24 and 256 colours. All but `pipe` have it on every stream, since an agent
 * or a build with a terminal is the case that hangs. A fake never reaches the
 * real terminal.
 *
 * @example A person at a narrow terminal, with stdout redirected
 * ```ts
 * import { size } from "@roundel/terminal/policy";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = fakeHost("person", {
 *   isTTY: { stdout: false },
 *   size: { columns: 40, rows: 24 },
 * });
 * assertEquals(size(host, { stream: "stderr" }).columns, 40);
 * ```
 *
 * @param kind Who is there.
 * @param overrides What to change. `env` and `isTTY` are merged in.
 * @returns The host, which also shows what was asked.
 * @throws {TypeError} If the kind is unknown, or an override has the wrong type.
 */
export function fakeHost(
  kind: FakeKind,
  overrides: FakeOptions = {},
): Host & {
  /** All that questions would have printed so far, as plain text. A secret shows as `*`. */
  readonly output: string;
  /** The items of `keys` that no question has taken. */
  readonly keysLeft: readonly string[];
} {
  const kinds = Object.keys(KINDS);
  if (!kinds.includes(kind)) {
    throw new TypeError(
      `Cannot fake ${quote(kind)}: expected one of ${kinds.join(", ")}`,
    );
  }
  expectType("overrides", overrides, "object");
  const { env = {}, isTTY = {}, probed, keys = [] } = overrides;
  const { platform = "linux", size = { columns: 80, rows: 24 } } = overrides;
  expectType("overrides.env", env, "object");
  expectType("overrides.isTTY", isTTY, "object");
  if (probed !== undefined) expectType("overrides.probed", probed, "object");
  if (typeof keys !== "string") expectType("overrides.keys", keys, "array");
  for (const key of keys) expectType("each of overrides.keys", key, "string");

  const is = kind !== "pipe";
  const { stdin = is, stdout = is, stderr = is } = isTTY;
  const host = fromEnv(
    { TERM: "xterm-256color", LANG: "en_US.UTF-8", ...KINDS[kind], ...env },
    {
      platform,
      size,
      isTTY: { stdin, stdout, stderr },
    },
  );
  const fake = { keys: [...keys], output: "" };
  // They are not enumerable, since a copy of the host would freeze them.
  return Object.defineProperties(
    asFake({ ...host, ...probed && { probed } }, fake),
    {
      output: { get: () => fake.output },
      keysLeft: { get: () => [...fake.keys] },
    },
  ) as ReturnType<typeof fakeHost>;
}

/** What a user sets in order to change an answer. */
const SWITCHES = [
  ...["AI_AGENT", "CI", "FORCE_TTY", "NONINTERACTIVE", "MINIMAL"],
  "ROUNDEL_NO_INPUT",
  ...["NO_COLOR", "NODE_DISABLE_COLORS", "FORCE_COLOR"],
  ...["CLICOLOR", "CLICOLOR_FORCE", "CLITHEME"],
  ...["ACCESSIBLE", "CLI_ACCESSIBLE", "INK_SCREEN_READER"],
  ...["GH_ACCESSIBLE_PROMPTER", "CLAUDE_AX_SCREEN_READER"],
  ...["REDUCED_MOTION", "TTY_INTERACTIVE", "FORCE_UNICODE", "FORCE_HYPERLINK"],
  ...["COLUMNS", "LINES", "BROWSER", "NO_BROWSER"],
];

/** Markers that a child process has other uses for. */
const ORDINARY = ["NODE", "SHELL", "TERM_PROGRAM"];

/**
 * A copy of an environment for a child process, without the variables that mark
 * an agent, CI or a runner, or that override an answer.
 *
 * @example Usage
 * ```ts
 * import { cleanEnv } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const env = { CI: "true", CLAUDECODE: "1", NO_COLOR: "1", PAGER: "less" };
 * assertEquals(cleanEnv(env), { PAGER: "less" });
 * ```
 *
 * @param env The environment, such as `process.env` or `Deno.env.toObject()`.
 * @returns The copy.
 * @throws {TypeError} If `env` is not an object.
 */
export function cleanEnv(env: object): Record<string, string> {
  // Windows ignores the letter case of names, and a copy from there has lost that.
  const host = fromEnv(env, { platform: "win32" });

  const marking = allMarkers().flatMap((marker) => {
    const [name, expected] = expectations(marker)[0]!;
    // One that marks by its value, as AGENT does, is ordinary with any other.
    const marks = typeof expected === "function" || match(marker, host);
    return marks && !ORDINARY.includes(name) ? name.toUpperCase() : [];
  });

  const dropped = new Set([...SWITCHES, ...marking]);
  return Object.fromEntries(
    Object.entries(host.env as Record<string, string>)
      .filter(([name]) => !dropped.has(name.toUpperCase())),
  );
}
