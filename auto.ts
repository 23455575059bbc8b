/**
 * Every answer that a command needs, from one import. It reads nothing until it
 * is asked, and needs no permission in Deno.
 *
 * @example Guard a prompt
 * ```ts
 * import { terminal } from "@roundel/terminal/auto";
 *
 * const term = terminal();
 * if (!term.canAsk) console.error(`Pass --yes. ${term.why("canAsk")}`);
 * console.log("-".repeat(term.stdout.size.columns ?? 80));
 * ```
 *
 * @module
 */
import { currentHost } from "./adapters/current_host.ts";
import { withFlags } from "./adapters/with_flags.ts";
import { programArguments } from "./internal/_globals.ts";
import { expectHost, quote } from "./internal/_guards.ts";
import type { Host } from "./internal/_host.ts";
import {
  type Answers,
  type DecisionName,
  DECISIONS,
  DETECTORS,
  type StreamAnswers,
} from "./policy/_decisions.ts";
import { audience } from "./policy/audience.ts";
import { childEnv } from "./policy/child_env.ts";
import type { PolicyOptions } from "./policy/types.ts";

export type { Answers, StreamAnswers };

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
 * With no argument at all, the program's own arguments count. A host that is given alone
 * is taken as the host, and gets no flags.
 * @param host The host; by default, the runtime's own.
 * @returns The answers.
 * @throws {TypeError} If `flags` or `host` has the wrong type, or is a promise.
 */
export function terminal(
  flags?: readonly string[] | object,
  host?: Host,
): Answers {
  if ([flags, host].some((given) => given instanceof Promise)) {
    throw new TypeError(
      "Cannot use a promise: await it first, as in terminal(args, await probe())",
    );
  }
  if (host === undefined) {
    if (isHost(flags)) return answersFor(flags);
    return terminal(
      flags === undefined ? programArguments() : flags,
      currentHost(),
    );
  }
  expectHost(host, "env", "isTTY");
  return answersFor(flags === undefined ? host : withFlags(host, flags));
}

function isHost(value: unknown): value is Host {
  const { env, isTTY } = (value ?? {}) as Partial<Host>;
  return [env, isTTY].every((part) => typeof part === "object" && !!part);
}

function answersFor(host: Host): Answers {
  const about = (stream: "stdout" | "stderr") =>
    answer(host, { stream }, {
      isTTY: () => !!host.isTTY[stream],
      ...decisionsOn("stream"),
    });
  const answers = answer(host, undefined, {
    ...decisionsOn("term"),
    audience,
    ...DETECTORS,
    stdout: () => about("stdout"),
    stderr: () => about("stderr"),
  });
  return Object.defineProperty(answers, "childEnv", {
    value: () => childEnv(host),
  }) as Answers;
}

type Questions = Record<
  string,
  (host: Host, options?: PolicyOptions) => unknown
>;

function decisionsOn(place: "term" | "stream"): Questions {
  const questions: Questions = {};
  for (const [name, { on, value }] of Object.entries(DECISIONS)) {
    if (on === place) questions[name] = value;
  }
  return questions;
}

/** A getter for each question. `host` and `why` are there too, but not listed. */
function answer(
  host: Host,
  options: PolicyOptions | undefined,
  questions: Questions,
): object {
  const answers = Object.defineProperties({}, {
    host: { value: host },
    why: { value: (key: string) => why(host, options, key) },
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
  return answers;
}

function why(
  host: Host,
  options: PolicyOptions | undefined,
  key: string,
): string {
  const keys = [...Object.keys({ ...DECISIONS, ...DETECTORS }), "audience"];
  if (!keys.includes(key)) {
    throw new TypeError(
      `Cannot explain ${quote(key)}: expected ${keys.join(" or ")}`,
    );
  }
  if (key === "audience") return audience(host, options).reason;
  if (key in DECISIONS) {
    return DECISIONS[key as DecisionName].explain(host, options).reason;
  }
  const found = DETECTORS[key as keyof typeof DETECTORS](host);
  return found
    ? `${found.variable ?? "The probe"} shows the ${key} (${found.name}).`
    : `No variable shows the ${key}.`;
}
