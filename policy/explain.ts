import { type Agent, detectAgent } from "../detect/agent.ts";
import { detectProvider, type Provider } from "../detect/provider.ts";
import type { Env } from "../internal/_words.ts";
import { type Glyphs, interactive, unicode } from "../terminal.ts";
import { audience } from "./audience.ts";
import { type Charset, explainCharset } from "./charset.ts";
import { type ColorLevel, explainColorLevel } from "./color_level.ts";
import {
  explainCanAnimate,
  explainOutputMode,
  type OutputMode,
} from "./output.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

/** Every answer with its reason. Safe for `JSON.stringify`, and to share. */
export interface Explanation {
  /** Whether anybody is there to type, by the root entry's rule. */
  interactive: Decision<boolean>;
  /** Whether the terminal can draw Unicode, by the root entry's rule. */
  unicode: Decision<boolean>;
  /** Whether a question will reach a person. */
  canAsk: Decision<boolean>;
  /** How to present output. */
  outputMode: Decision<OutputMode>;
  /** How much colour to use. */
  colorLevel: Decision<ColorLevel>;
  /** Which symbols to draw with. */
  charset: Decision<Charset>;
  /** Whether the output may move. */
  canAnimate: Decision<boolean>;
  /** The coding agent, if there is one. */
  agent: Agent | null;
  /** The CI service or hosting platform, if there is one. */
  provider: Provider | null;
}

/**
 * Every answer, with its reason. Each comes from the code that the function of
 * the same name runs, so the two cannot disagree. Reasons name variables and
 * never quote them.
 *
 * @example Tell the user why there was no prompt
 * ```ts
 * import { explain } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const host = { env: { CI: "true" }, isTTY: { stdin: true, stderr: true } };
 * assertEquals(explain(host).canAsk, {
 *   value: false,
 *   reason: "CI shows a CI build; set FORCE_TTY=1 if a person is there.",
 * });
 * ```
 *
 * @param host The environment, the platform and the streams.
 * @param options Passed to each decision, which keeps its own default stream.
 * @returns The answers.
 * @throws {TypeError} If an option is wrong.
 */
export function explain(
  host: PolicySlice & Glyphs,
  options?: PolicyOptions,
): Explanation {
  const { kind, reason } = audience(host, options);
  const glyphs = explainUnicode(host);
  const mode = explainOutputMode(host, options);
  return {
    interactive: explainInteractive(host),
    unicode: glyphs,
    canAsk: { value: kind === "person", reason },
    outputMode: mode,
    colorLevel: explainColorLevel(host, options),
    charset: explainCharset(host, glyphs.reason),
    canAnimate: explainCanAnimate(host, mode),
    agent: detectAgent(host) ?? null,
    provider: detectProvider(host) ?? null,
  };
}

/**
 * terminal.ts has no room for reasons, and a second copy of its rules could
 * drift. So its real function is run, and the last variable read is the cause.
 */
function trace(
  env: Env,
  ask: (env: Env) => boolean,
): [value: boolean, lastRead: string] {
  let last = "";
  const value = ask(
    new Proxy<Env>({}, { get: (_, name: string) => env[last = name] }),
  );
  return [value, last];
}

/** `interactive`, with its reason. */
function explainInteractive(
  { env, isTTY }: PolicySlice,
): Decision<boolean> {
  const stdin = !!isTTY.stdin;
  const [value, last] = trace(
    env,
    (env) => interactive({ env, isTTY: { stdin } }),
  );

  if (!value) {
    const cause = stdin ? `${last} is set` : "stdin is not a terminal";
    return { value, reason: `${cause}; set FORCE_TTY=1 to ask anyway.` };
  }
  return {
    value,
    reason: last === "FORCE_TTY"
      ? "FORCE_TTY=1 says that somebody is there."
      : "stdin is a terminal, and neither CI nor a common agent variable shows.",
  };
}

/** `unicode`, with its reason. */
function explainUnicode(host: Glyphs): Decision<boolean> {
  const { env, platform = "" } = host;
  const [value, last] = trace(env, (env) => unicode({ env, platform }));

  const [yes, no] = platform === "win32"
    ? [
      `${last} shows a terminal that draws Unicode`,
      "WT_SESSION, TERM and the like show no terminal that draws Unicode",
    ]
    : ["TERM is not the Linux console", "TERM is the Linux console"];
  return {
    value,
    reason: value
      ? `${yes}.`
      : `${no}; set FORCE_UNICODE=1 for a Unicode charset.`,
  };
}
