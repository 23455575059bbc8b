import { CI_VARIABLE, declaredCI } from "../detect/_ci.ts";
import { detectAgent } from "../detect/agent.ts";
import { detectProvider } from "../detect/provider.ts";
import { isOn } from "../internal/_words.ts";
import { AGENTS } from "../terminal.ts";
import { checkArguments, type Stream } from "./_arguments.ts";
import type { PolicyOptions, PolicySlice } from "./types.ts";

/** Who is on the other side of the program. */
export interface Audience {
  /** `unknown` means that the variables which would tell cannot be read. */
  kind: "person" | "agent" | "ci" | "script" | "unknown";
  /** The agent's or the provider's name. */
  name?: string;
  /** The deciding variable, unless a stream decided. */
  variable?: string;
  /** One plain ASCII sentence. For all but a person, it gives the way out. */
  reason: string;
}

type Finding = Omit<Audience, "reason">;

/**
 * Who is there. The first match wins.
 *
 * 1. `FORCE_TTY=1`: `person`.
 * 2. A coding agent's marker: `agent`.
 * 3. `CI` is on, or a provider is building, even with `CI=false`: `ci`.
 * 4. `NONINTERACTIVE` is on, or stdin or the stream is no terminal: `script`.
 * 5. `CI` or one of `AGENTS` cannot be read: `unknown`.
 * 6. `person`.
 *
 * @example An agent that has a terminal
 * ```ts
 * import { audience } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const { kind, name } = audience({
 *   env: { COPILOT_CLI: "1" },
 *   isTTY: { stdin: true, stderr: true },
 * });
 * assertEquals([kind, name], ["agent", "copilot"]);
 * ```
 *
 * @param host The environment, stdin and the stream.
 * @param options The stream that a question would go to; stderr by default.
 * @returns The audience, with the reason.
 * @throws {TypeError} If an option is wrong.
 */
export function audience(host: PolicySlice, options?: PolicyOptions): Audience {
  const { stream } = checkArguments(host, options, "stderr");
  const finding = find(host, stream);
  return {
    ...finding,
    reason: describe(finding, host.isTTY.stdin ? stream : "stdin"),
  };
}

/**
 * Whether a question will reach a person: {@linkcode audience} says `person`.
 * No never means "assume yes". Refuse, or take the answer from a flag.
 *
 * @example Guard a prompt
 * ```ts
 * import { canAsk } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const isTTY = { stdin: true, stderr: true };
 * assertEquals(canAsk({ env: {}, isTTY }), true);
 * assertEquals(canAsk({ env: { TF_BUILD: "True" }, isTTY }), false);
 * ```
 *
 * @param host The environment, stdin and the stream.
 * @param options The stream that the question would go to; stderr by default.
 * @returns `true` if it is safe to prompt.
 * @throws {TypeError} If an option is wrong.
 */
export function canAsk(host: PolicySlice, options?: PolicyOptions): boolean {
  const { stream } = checkArguments(host, options, "stderr");
  // On a pipe it does not matter who is there, so the tables need no search.
  return (isForced(host) || hasTerminal(host, stream)) &&
    find(host, stream).kind === "person";
}

function isForced({ env }: PolicySlice): boolean {
  return env.FORCE_TTY === "1";
}

function hasTerminal({ isTTY }: PolicySlice, stream: Stream): boolean {
  return !!(isTTY.stdin && isTTY[stream]);
}

function find(host: PolicySlice, stream: Stream): Finding {
  const { env } = host;
  if (isForced(host)) return { kind: "person", variable: "FORCE_TTY" };

  const agent = detectAgent(host);
  if (agent) {
    return { kind: "agent", name: agent.name, variable: agent.variable };
  }

  const provider = detectProvider(host);
  if (provider?.ci || declaredCI(env)) {
    const variable = provider?.ci ? provider.variable : CI_VARIABLE;
    return { kind: "ci", ...provider && { name: provider.name }, variable };
  }

  if (isOn(env.NONINTERACTIVE)) {
    return { kind: "script", variable: "NONINTERACTIVE" };
  }
  if (!hasTerminal(host, stream)) return { kind: "script" };

  const variable = [CI_VARIABLE, ...AGENTS].find((name) =>
    host.canRead?.(name) === false
  );
  return variable ? { kind: "unknown", variable } : { kind: "person" };
}

/** `stream` is the first one that could have failed to be a terminal. */
function describe({ kind, name, variable }: Finding, stream: string): string {
  const override = "set FORCE_TTY=1 if a person is there";
  switch (kind) {
    case "agent":
      return `${variable} shows a coding agent (${name}); ${override}.`;
    case "ci":
      return `${variable} shows a CI build; ${override}.`;
    case "script":
      return variable
        ? `${variable} is on; ${override}.`
        : `${stream} is not a terminal; ${override}.`;
    case "unknown":
      return `${variable} cannot be read; grant --allow-env, or at least --allow-env=${CI_VARIABLE},${AGENTS}.`;
    case "person":
      return variable
        ? `${variable}=1 says that a person is there.`
        : `stdin and ${stream} are terminals, and no agent or CI build shows.`;
  }
}
