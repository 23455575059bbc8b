// This file imports nothing, so that the root entry costs only itself. Each
// rule stops reading at the variable that settles it, which is how
// policy/_root.ts learns the reason.

/** What {@linkcode interactive} reads. */
export interface Terminal {
  /** The environment variables. */
  env: Record<string, string | undefined>;
  /** Whether stdin is a terminal. */
  isTTY: { stdin: boolean };
}

/** What {@linkcode unicode} reads. */
export interface Glyphs {
  /** The environment variables. */
  env: Record<string, string | undefined>;
  /** The operating system, as `process.platform` spells it. */
  platform?: string;
}

/**
 * The variables that make {@linkcode interactive} say no because a coding agent
 * is running the program. The list is frozen, so that the answer never changes;
 * `@roundel/terminal/agent` knows many more.
 *
 * @example Find the one that is set
 * ```ts
 * import { AGENTS } from "@roundel/terminal";
 * import { assertEquals } from "@std/assert";
 *
 * const env: Record<string, string> = { GEMINI_CLI: "1" };
 * assertEquals(AGENTS.find((name) => env[name]), "GEMINI_CLI");
 * ```
 */
export const AGENTS = [
  "AI_AGENT",
  "CLAUDECODE",
  "CURSOR_AGENT",
  "CODEX_THREAD_ID",
  "GEMINI_CLI",
] as const;

/**
 * Whether anybody is there to type.
 *
 * `FORCE_TTY=1` always gives yes. Otherwise yes needs a terminal on
 * stdin, with `CI` and all of {@linkcode AGENTS} unset or empty. `CI=false`
 * still means no: people write it inside real CI jobs.
 *
 * It does not take `process` or `Deno` itself. Pass it `currentHost()`, or the result of
 * another function from `@roundel/terminal/adapters`.
 *
 * @example A terminal is not enough
 * ```ts
 * import { interactive } from "@roundel/terminal";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdin: true };
 * assertEquals(interactive({ env: {}, isTTY }), true);
 * assertEquals(interactive({ env: { CI: "true" }, isTTY }), false);
 * ```
 *
 * @param terminal The environment, and whether stdin is a terminal.
 * @returns `true` if a prompt can expect an answer.
 */
export const interactive = ({ env, isTTY }: Terminal): boolean =>
  env.FORCE_TTY === "1" ||
  (!!isTTY.stdin && !env.CI && !AGENTS.some((name) => env[name]));

/**
 * Whether the terminal can draw Unicode symbols such as a tick. The answer is
 * that of is-unicode-supported 2.1.0, for every input.
 *
 * @example Windows has to show a capable terminal
 * ```ts
 * import { unicode } from "@roundel/terminal";
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(unicode({ env: {}, platform: "darwin" }), true);
 * assertEquals(unicode({ env: {}, platform: "win32" }), false);
 * assertEquals(unicode({ env: { WT_SESSION: "1" }, platform: "win32" }), true);
 * ```
 *
 * @param glyphs The environment and the platform. A missing platform is taken as not Windows.
 * @returns `true` if symbols beyond ASCII will show.
 */
export function unicode({ env, platform }: Glyphs): boolean {
  if (platform !== "win32") return env.TERM !== "linux"; // the kernel's console

  return !!env.WT_SESSION || // Windows Terminal
    !!env.TERMINUS_SUBLIME || // older Terminus, in Sublime Text
    env.ConEmuTask === "{cmd::Cmder}" ||
    env.TERMINAL_EMULATOR === "JetBrains-JediTerm" ||
    ["Terminus-Sublime", "vscode"].includes(env.TERM_PROGRAM ?? "") ||
    ["xterm-256color", "alacritty", "rxvt-unicode", "rxvt-unicode-256color"]
      .includes(env.TERM ?? "");
}
