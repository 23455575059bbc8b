// The report for a person. The words carry the meaning; colour and ticks only
// decorate it, where the report's own answers welcome them.
import type { Host } from "../adapters/mod.ts";
import type { Runtime } from "../detect/runtime.ts";
import {
  type Decision,
  explain,
  type Explanation,
  type Size,
} from "../policy/mod.ts";
import { VARIABLES, VERSION } from "./_generated.ts";
import { hang } from "./_wrap.ts";

const VALUE_WIDTH = "accessible  ".length;

const BOLD = 1;
const GREEN = 32;
const YELLOW = 33;

/** The values that hold a program back. */
const RESTRICTED: unknown[] = [
  false,
  0,
  "none",
  "ascii",
  "plain",
  "accessible",
];

/** Every answer with its reason, in at most 80 columns. */
export function report(host: Host, runtime: Runtime | undefined): string {
  const explanation = explain(host);
  const paint = (code: number | undefined, text: string) =>
    code && text && explanation.colorLevel.value > 0
      ? `\x1b[${code}m${text}\x1b[0m`
      : text;
  const [tick, cross, blank] = explanation.charset.value === "unicode"
    ? ["✔ ", "✘ ", "  "]
    : ["", "", ""];

  const { agent: _agent, provider: _provider, emulator: _emulator, ...rest } =
    explanation;
  // An unknown theme may be either, but an unknown protocol is one not to use.
  const decisions = Object.entries<Decision<Value>>(rest).map((
    [name, { value, reason }],
  ): [string, Decision<Value>] => [
    name,
    { value: name.endsWith("Protocol") ? value ?? "none" : value, reason },
  ]);
  const labelWidth = Math.max(...decisions.map(([name]) => name.length)) + 2;

  const facts = listFacts(host, runtime, explanation).map(([label, text]) =>
    blank + label.padEnd(labelWidth) + hang(text, blank.length + labelWidth)
  );

  const line = (
    name: string,
    { value, reason }: Decision<Value>,
    mark = blank,
    color?: number,
  ) =>
    paint(color, mark) + name.padEnd(labelWidth) +
    paint(color, word(value).padEnd(VALUE_WIDTH)) +
    hang(reason, mark.length + labelWidth + VALUE_WIDTH);

  // `isSSH` and its like hold nothing back, and so get no tick or cross.
  const isFact = ([name]: [string, unknown]) => /^is[A-Z]/.test(name);
  const answers = decisions.filter((entry) => !isFact(entry)).map(
    ([name, decision]) => {
      if (word(decision.value) === "unknown") return line(name, decision);
      return RESTRICTED.includes(decision.value)
        ? line(name, decision, cross, YELLOW)
        : line(name, decision, tick, GREEN);
    },
  );

  return [
    paint(BOLD, `roundel-terminal ${VERSION}`),
    "",
    ...facts,
    "",
    ...answers,
    "",
    ...decisions.filter(isFact).map(([name, decision]) => line(name, decision)),
  ].join("\n");
}

function listFacts(
  { platform, isTTY, canRead }: Host,
  runtime: Runtime | undefined,
  { agent, provider, emulator }: Explanation,
): [label: string, text: string][] {
  const hidden = VARIABLES.filter((name) => canRead?.(name) === false).length;
  return [
    [
      "runtime",
      runtime
        ? phrase(runtime.name, runtime.version, runtime.nub && "under Nub")
        : "unknown",
    ],
    ["platform", platform ?? "unknown"],
    [
      "terminal",
      Object.entries(isTTY).map(([stream, is]) => `${stream} ${word(is)}`).join(
        ", ",
      ),
    ],
    [
      "emulator",
      emulator
        ? phrase(
          emulator.name,
          emulator.version,
          `(from ${emulator.variable ?? "the probe"})`,
        )
        : "unknown",
    ],
    [
      "variables",
      hidden > 0
        ? `${hidden} of ${VARIABLES.length} cannot be read; grant --allow-env for a full report`
        : "all readable",
    ],
    [
      "agent",
      agent
        ? phrase(agent.name, agent.version, `(from ${agent.variable})`)
        : "none",
    ],
    [
      "provider",
      provider
        ? `${provider.name}, ${
          provider.ci ? "a build" : "not a build"
        } (from ${provider.variable})`
        : "none",
    ],
  ];
}

function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

type Value = boolean | number | string | Size | null;

function word(value: Value): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return String(value);
  const { columns, rows } = value ?? {};
  return columns || rows ? `${columns ?? "?"}x${rows ?? "?"}` : "unknown";
}
