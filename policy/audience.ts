import { CI_VARIABLE } from "../detect/_ci.ts";
import { findRunner } from "../detect/_runner_table.ts";
import { reasonFor, ruling, type Wording } from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { isOn, isSet } from "../internal/_words.ts";
import { AGENTS } from "../terminal.ts";
import { adviseConnecting, adviseLeaving, cannotRead } from "./_advice.ts";
import { AGENT_OR_CI_WORDING, decideAgentOrCI } from "./_agent_or_ci.ts";
import { findNoInput } from "./_no_input.ts";
import { checkArguments, type Request, type Stream } from "./_request.ts";
import { findDumb } from "./_term.ts";
import type { PolicyOptions } from "./types.ts";

/** Who is on the other side of the program. */
export interface Audience {
  /** `unknown` means that the variables which would tell cannot be read. */
  kind: "person" | "agent" | "ci" | "script" | "unknown";
  /** The name of the agent, the provider or the runner. */
  name?: string;
  /** The deciding variable, if one decided. */
  variable?: string;
  /** One plain ASCII sentence. For all but a person, it gives the way out. */
  reason: string;
}

/**
 * Who is there. The first rule that matches wins:
 *
 * 1. `--no-input` gives `script`. So does `ROUNDEL_NO_INPUT`, which passes it on to a child.
 * 2. `FORCE_TTY=1` gives `person`.
 * 3. A coding agent's variable gives `agent`, unless the probe has shown that it was
 *    only inherited. So does an agent that the probe found as a parent process.
 * 4. `CI`, or a CI service's own variable, gives `ci`.
 * 5. `NONINTERACTIVE`, or a redirected stdin or stream, gives `script`.
 * 6. So does a task runner that does not forward keys, such as turbo.
 * 7. So does a dumb terminal that reports 0 columns, unless `COLUMNS` is set.
 * 8. So does a probe that found a background job, or nobody at the terminal.
 * 9. If Deno may not read `CI` or the common agents' variables, it is `unknown`.
 * 10. Otherwise it is `person`.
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
  const ruled = decideAudience(host, checkArguments(host, options, "stderr"));
  return {
    kind: ruled.value,
    ...evidence(ruled),
    reason: reasonFor(ruled, AUDIENCE_WORDING, host),
  };
}

/**
 * Whether a question will reach a person: {@linkcode audience} says `person`.
 * `false` does not mean "assume yes". Refuse, or take the answer from a flag.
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
  return decideAsking(host, checkArguments(host, options, "stderr")).value;
}

export function decideAsking(host: PolicySlice, request: Request) {
  const who = decideAudience(host, request);
  return ruling(who.value === "person", "audience", who);
}

/** The same, as if no stream were redirected. A pager and a child open the terminal themselves. */
export function decideAskingOnTerminal(host: PolicySlice) {
  const request = checkArguments(host, undefined, "stderr");
  // Some agents show only by a piped stdin.
  const asking = decideAsking(host, request);
  const { subject: who } = asking;
  if (who.rule !== "piped") return asking;
  const isTTY = { stdin: true, stdout: true, stderr: true };
  return decideAsking({ ...host, isTTY }, request);
}

function decideAudience(host: PolicySlice, { stream }: Request) {
  const noInput = findNoInput(host);
  if (noInput === "--no-input") return ruling("script", "flag");
  if (noInput) return ruling("script", "on", noInput);

  const agentOrCI = decideAgentOrCI(host);
  if (agentOrCI.value) return ruling(agentOrCI.value, "agentOrCI", agentOrCI);

  if (isOn(host.env.NONINTERACTIVE)) {
    return ruling("script", "on", "NONINTERACTIVE");
  }
  if (!host.isTTY.stdin) return ruling("script", "piped", "stdin");
  if (!host.isTTY[stream]) return ruling("script", "piped", stream);

  const runner = findRunner(host, "keepsKeys");
  if (runner) return ruling("script", "runner", runner);
  if (host.probed?.runner) {
    return ruling("script", "ancestor", host.probed.runner);
  }
  const dumb = findDumb(host);
  if (dumb && hasNoSize(host, stream)) return ruling("script", "dumb", dumb);
  if (host.probed?.foreground === false) return ruling("script", "foreground");
  if (host.probed?.attended === false) return ruling("script", "attended");

  const hidden = [CI_VARIABLE, ...AGENTS]
    .find((name) => host.canRead?.(name) === false);
  if (hidden) return ruling("unknown", "hidden", hidden);

  return ruling("person", "terminal", stream);
}

/** As `ssh -tt` from a scheduled job gives it. Emacs's eshell has none either, but sets COLUMNS. */
function hasNoSize(host: PolicySlice, stream: Stream): boolean {
  return !isSet(host.env.COLUMNS) && host.canRead?.("COLUMNS") !== false &&
    host.size?.(stream)?.columns === 0;
}

/** The name and the variable behind a ruling, where it has them. */
function evidence(
  { rule, subject }: ReturnType<typeof decideAudience>,
): Pick<Audience, "name" | "variable"> | undefined {
  if (rule === "agentOrCI") {
    const { subject: cause } = subject;
    const { name, variables: [variable] } = cause;
    return { ...name && { name }, ...variable && { variable } };
  }
  if (rule === "runner") return subject;
  if (rule === "dumb") return { variable: "TERM" };
  if (rule === "ancestor") return { name: subject };
  if (rule === "on" || rule === "hidden") return { variable: subject };
}

const AUDIENCE_WORDING: Wording<typeof decideAudience> = {
  flag: () => "--no-input is on; remove it to be asked.",
  agentOrCI: ({ subject }, host) =>
    reasonFor(subject, AGENT_OR_CI_WORDING, host),
  on: ({ subject }) => `${subject} is on; remove that variable to be asked.`,
  piped: ({ subject }, host) =>
    `${subject} is not a terminal; ${adviseConnecting(host)} to be asked.`,
  runner: ({ subject: { name, variable } }) =>
    `${variable} shows a runner that does not forward keys (${name}); ${
      adviseLeaving(name)
    } to be asked.`,
  ancestor: ({ subject: name }) =>
    `The probe shows a runner that does not forward keys (${name}); ${
      adviseLeaving(name)
    } to be asked.`,
  dumb: ({ subject }) =>
    `TERM is ${subject} and the terminal has no size, as in a scheduled job; set TERM to your terminal's type to be asked.`,
  foreground: () =>
    "The probe shows a background job; run it in the foreground to be asked.",
  attended: () =>
    "The probe shows that nobody is at the terminal; attach to it, or run this in another one, to be asked.",
  hidden: ({ subject }) => cannotRead(subject),
  terminal: ({ subject }) =>
    `stdin and ${subject} are terminals, and no coding agent or CI build was detected.`,
};

export const ASKING_WORDING: Wording<typeof decideAsking> = {
  audience: ({ subject }, host) => reasonFor(subject, AUDIENCE_WORDING, host),
};
