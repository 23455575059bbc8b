import type { Host } from "../adapters/mod.ts";
import { detectAgent } from "../detect/agent.ts";
import { detectProvider, isCI } from "../detect/provider.ts";
import { type Decision, explain } from "../policy/mod.ts";

interface Question {
  help: string;
  ask(host: Host): Decision<boolean>;
}

/** What `roundel-terminal is` can be asked. */
export const QUESTIONS: ReadonlyMap<string, Question> = new Map<
  string,
  Question
>([
  ["interactive", {
    help: "somebody can type, by the short rule",
    ask: (host) => explain(host).interactive,
  }],
  ["unicode", {
    help: "the terminal can draw Unicode symbols",
    ask: (host) => explain(host).unicode,
  }],
  ["person", {
    help: "a question on stderr will reach a person",
    ask: (host) => explain(host).canAsk,
  }],
  ["agent", { help: "a coding agent is running this", ask: askAgent }],
  ["ci", { help: "this is a CI build", ask: askCI }],
  ["color", {
    help: "colour is welcome on stdout",
    ask(host) {
      const { value, reason } = explain(host).colorLevel;
      return { value: value > 0, reason };
    },
  }],
  ["motion", {
    help: "a spinner is welcome on stdout",
    ask: (host) => explain(host).canAnimate,
  }],
]);

function askAgent(host: Host): Decision<boolean> {
  const agent = detectAgent(host);
  return {
    value: !!agent,
    reason: agent
      ? `${agent.variable} shows a coding agent (${agent.name}).`
      : "Neither AI_AGENT nor any agent's marker shows.",
  };
}

function askCI(host: Host): Decision<boolean> {
  const value = isCI(host);
  const provider = detectProvider(host);
  if (!provider?.ci) {
    return {
      value,
      reason: value
        ? "CI is on."
        : "CI is not on, and no provider's build shows.",
    };
  }
  const { name, variable } = provider;
  return {
    value,
    reason: value
      ? `${variable} shows a CI build (${name}).`
      : `CI is off, which overrides ${variable}.`,
  };
}
