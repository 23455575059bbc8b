/**
 * Every answer that a command needs, from one import. It reads nothing until it
 * is asked, and needs no permission in Deno.
 *
 * @example Guard a prompt
 * ```ts
 * import { terminal } from "@roundel/terminal/auto";
 *
 * const term = terminal(Deno.args);
 * if (!term.canAsk) console.error(`Pass --yes. ${term.why("canAsk")}`);
 * console.log("-".repeat(term.stdout.size.columns ?? 80));
 * ```
 *
 * @module
 */
import { currentHost } from "./adapters/current_host.ts";
import type { Host } from "./adapters/host.ts";
import { withFlags } from "./adapters/with_flags.ts";
import { type Agent, detectAgent } from "./detect/agent.ts";
import { detectEmulator, type Emulator } from "./detect/emulator.ts";
import { detectProvider, isCI, type Provider } from "./detect/provider.ts";
import { expectHost, quote } from "./internal/_guards.ts";
import { type Audience, audience, canAsk } from "./policy/audience.ts";
import { canAnimate } from "./policy/can_animate.ts";
import { canHyperlink } from "./policy/can_hyperlink.ts";
import { canOpenBrowser } from "./policy/can_open_browser.ts";
import { type Charset, charset } from "./policy/charset.ts";
import { type ColorLevel, colorLevel } from "./policy/color_level.ts";
import { explain, type Explanation } from "./policy/explain.ts";
import { type OutputMode, outputMode } from "./policy/output_mode.ts";
import { type Size, size } from "./policy/size.ts";
import { type Theme, theme } from "./policy/theme.ts";
import type { PolicyOptions } from "./policy/types.ts";

/** The answers about one stream. Each is what the function of its name returns. */
export interface StreamAnswers {
  /** Whether the stream is a terminal. */
  readonly isTTY: boolean;
  /** How to present output. */
  readonly outputMode: OutputMode;
  /** How much colour to use. */
  readonly colorLevel: ColorLevel;
  /** Whether the output may move. */
  readonly canAnimate: boolean;
  /** Whether links will be drawn. */
  readonly canHyperlink: boolean;
  /** The room to draw in, as it is now. */
  readonly size: Size;
  /** The reason for an answer, on this stream. */
  why(key: keyof Explanation): string;
}

/** The answers. Each is what the function of its name returns. */
export interface Answers {
  /** Whether a question on stderr will reach a person. */
  readonly canAsk: boolean;
  /** Who is there. */
  readonly audience: Audience;
  /** Whether this is a CI build. */
  readonly isCI: boolean;
  /** The coding agent, if there is one. */
  readonly agent: Agent | undefined;
  /** The CI service or hosting platform, if there is one. */
  readonly provider: Provider | undefined;
  /** The terminal, if anything names it. */
  readonly emulator: Emulator | undefined;
  /** Which symbols to draw with. */
  readonly charset: Charset;
  /** The background, if anything tells. */
  readonly theme: Theme | undefined;
  /** Whether a browser can be opened. */
  readonly canOpenBrowser: boolean;
  /** The answers about stdout. */
  readonly stdout: StreamAnswers;
  /** The answers about stderr. */
  readonly stderr: StreamAnswers;
  /** The host with the flags applied, for the package's other functions. */
  readonly host: Host;
  /** The reason for an answer. */
  why(key: keyof Explanation): string;
}

/**
 * The answers for this program, each worked out when it is read. Logging them
 * shows the answers, and never the environment.
 *
 * @example With a fake host
 * ```ts
 * import { terminal } from "@roundel/terminal/auto";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const term = terminal(["--no-color"], fakeHost("person"));
 * assertEquals([term.canAsk, term.stdout.colorLevel], [true, 0]);
 * ```
 *
 * @param flags The arguments, or what a parser made of them: see `withFlags`.
 * @param host The host; by default, the runtime's own.
 * @returns The answers.
 * @throws {TypeError} If `flags` or `host` has the wrong type.
 */
export function terminal(
  flags?: readonly string[] | object,
  host: Host = currentHost(),
): Answers {
  expectHost(host, "env", "isTTY");
  if (flags !== undefined) host = withFlags(host, flags);

  const about = (stream: "stdout" | "stderr") =>
    answer(host, { stream }, {
      isTTY: () => !!host.isTTY[stream],
      outputMode,
      colorLevel,
      canAnimate,
      canHyperlink,
      size,
    });
  return answer(host, undefined, {
    canAsk,
    audience,
    isCI,
    agent: detectAgent,
    provider: detectProvider,
    emulator: detectEmulator,
    charset,
    theme,
    canOpenBrowser,
    stdout: () => about("stdout"),
    stderr: () => about("stderr"),
  });
}

type Question = (host: Host, options?: PolicyOptions) => unknown;

/** A getter for each question. `host` and `why` are there too, but not listed. */
function answer<Questions extends Record<string, Question>>(
  host: Host,
  options: PolicyOptions | undefined,
  questions: Questions,
) {
  const answers = Object.defineProperties({}, {
    host: { value: host },
    why: {
      value: (key: keyof Explanation) => why(explain(host, options), key),
    },
    // Makes a log show what the getters give. Deno and Bun know this symbol too.
    [Symbol.for("nodejs.util.inspect.custom")]: {
      value: (): object => ({ ...answers }),
    },
  });
  for (const [name, ask] of Object.entries(questions)) {
    Object.defineProperty(answers, name, {
      get: () => ask(host, options),
      enumerable: true,
    });
  }
  return answers as
    & { [Name in keyof Questions]: ReturnType<Questions[Name]> }
    & Pick<Answers, "host" | "why">;
}

function why(answers: Explanation, key: keyof Explanation): string {
  const keys = Object.keys(answers);
  if (!keys.includes(key)) {
    throw new TypeError(
      `Cannot explain ${quote(key)}: expected ${keys.join(" or ")}`,
    );
  }
  const answer = answers[key];
  if (!answer) return `No variable shows the ${key}.`;
  return "reason" in answer
    ? answer.reason
    : `${answer.variable ?? "The probe"} shows the ${key} (${answer.name}).`;
}
