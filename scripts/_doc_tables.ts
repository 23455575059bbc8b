// The tables in the docs, drawn from the data that the code and the tests use.
import { AGENT_TABLE, type AgentRow } from "../detect/_agent_table.ts";
import {
  EMULATOR_TABLE,
  type EmulatorRow,
  isNotMultiplexer,
} from "../detect/_emulator_table.ts";
import { type Ability, ALWAYS, TRAITS } from "../detect/_emulator_traits.ts";
import { PULL_REQUESTS } from "../detect/_provider_pull_requests.ts";
import {
  type KnownProvider,
  PROVIDER_TABLE,
  type ProviderRow,
} from "../detect/_provider_table.ts";
import {
  bothPiped,
  expectations,
  type Expected,
  type Marker,
  stdinPiped,
} from "../internal/_markers.ts";
import { isEmpty, isNotOn, isOn, isSet } from "../internal/_words.ts";
import { DROP_INS } from "../npm/manifest.mjs";
import { DIFFERENCES } from "../tests/data/differences.ts";
import { DROP_IN_DIFFERENCES } from "../tests/data/drop_in_differences.ts";
import { LINK_DIFFERENCES } from "../tests/data/link_differences.ts";
import { RECORDINGS } from "../tests/support/cases.ts";
import { type Verdict, verdicts } from "../tests/support/vendors.ts";
import {
  ABILITY_SOURCES,
  AGENT_EVIDENCE,
  PROVIDER_SOURCES,
} from "./_evidence.ts";
import { paragraph, table } from "./_markdown.ts";

/** How each test in a marker reads. `$` stands for the variable. */
const PHRASES = new Map<unknown, string>([
  [isOn, "$"],
  [isNotOn, "no $"],
  [isSet, "$ set"],
  [isEmpty, "an empty $"],
  [isNotMultiplexer, "a $ that is not tmux's or screen's"],
  [stdinPiped, "stdin piped"],
  [bothPiped, "stdin and stdout piped"],
]);

function phrase(test: unknown): string {
  const text = PHRASES.get(test);
  if (!text) throw new Error(`Cannot document ${test}: add it to PHRASES`);
  return text;
}

function describeCondition([name, expected]: [string, Expected]): string {
  if (typeof expected === "string") return `\`${name}=${expected}\``;
  if (expected instanceof RegExp) return `\`${name}\` matching \`${expected}\``;
  return phrase(expected).replace("$", `\`${name}\``);
}

function describe(markers: readonly Marker[] = []): string {
  return markers.map((marker) =>
    [
      ...expectations(marker).map(describeCondition),
      ...typeof marker !== "string" && marker.when ? [phrase(marker.when)] : [],
    ].join(" and ")
  ).join("; ");
}

/** The version on which the lab last ran a row. */
function versionRun(suite: string, name: string): string {
  return RECORDINGS.find(({ id }) => id.startsWith(`${suite}/${name}/`))
    ?.version ?? "";
}

const EMULATORS = EMULATOR_TABLE.toSorted((a, b) => a.name < b.name ? -1 : 1);

const ABILITY_COLUMNS: Record<string, Ability[]> = {
  Links: ["links"],
  Progress: ["progress"],
  Clipboard: ["clipboard"],
  Notifications: ["osc99", "osc777", "osc9"],
  Images: ["kitty", "iterm2", "sixel"],
};

export function abilityTable(): string {
  const rows = EMULATORS.flatMap(({ name }) => {
    const traits = TRAITS[name] ?? {};
    const cells = Object.values(ABILITY_COLUMNS).map((abilities) =>
      abilities.filter((ability) => traits[ability]).map((ability) =>
        [
          abilities.length > 1 && `\`${ability}\``,
          traits[ability] !== ALWAYS && traits[ability],
          traits.needsVersion?.includes(ability) && "(if known)",
        ].filter(Boolean).join(" ") || "yes"
      ).join(", ")
    );
    const source = ABILITY_SOURCES[name] ?? "";
    if (!source && cells.slice(1).some(Boolean)) {
      throw new Error(`Cannot document ${name}: add it to ABILITY_SOURCES`);
    }
    return cells.some(Boolean) ? [[`\`${name}\``, ...cells, source]] : [];
  });
  return table(["Name", ...Object.keys(ABILITY_COLUMNS), "Source"], rows);
}

export function emulatorList(): string {
  const rows = EMULATORS.map(
    (row: EmulatorRow) => [
      `\`${row.name}\``,
      describe([
        ...row.nested ?? [],
        ...row.term ? [{ TERM: row.term }] : [],
        ...row.program ? [{ TERM_PROGRAM: row.program }] : [],
        ...row.markers ?? [],
      ]),
      versionRun("terminals", row.name),
    ],
  );
  return table(["Name", "Shown by", "Run on"], rows);
}

export function linkDifferenceTable(): string {
  const rows = LINK_DIFFERENCES.map((
    { ours, why, terminals = [], env = {}, platform },
  ) => [
    [
      ...terminals,
      ...Object.entries(env).map(describeCondition),
      ...platform ? [platform] : [],
    ].join(", "),
    ours ? "Yes" : "No",
    why,
  ]);
  return table(["Where", "Our answer", "Why"], rows);
}

export function dropInDifferenceTable(): string {
  const rows = DROP_IN_DIFFERENCES.map(({ packages, why }) => [
    packages.length === DROP_INS.length ? "All" : packages.join(", "),
    why,
  ]);
  return table(["In", "Difference"], rows);
}

export function agentTable(): string {
  const rows = AGENT_TABLE.map((row) => {
    const { name, markers, alias }: AgentRow = row;
    const { grade, from, pty = "", note = "" } = AGENT_EVIDENCE[row.name];
    return [
      `\`${name}\``,
      describe(markers),
      alias ? `\`${alias}\`` : "",
      pty,
      grade === "run"
        ? `run: ${versionRun("agents", name)}`
        : `${grade}: ${from}`,
      note,
    ];
  });
  return table(["Name", "Markers", "Alias", "pty", "Evidence", "Note"], rows);
}

export function providerTable(): string {
  const rows = PROVIDER_TABLE.toSorted((a, b) => a.name < b.name ? -1 : 1)
    .map(({ name, build, host }: ProviderRow) => [
      `\`${name}\``,
      ...[build, host, PULL_REQUESTS[name]].map((markers) => describe(markers)),
      PROVIDER_SOURCES[name as KnownProvider] ?? "",
    ]);
  return table([
    "Name",
    "A build",
    "Not a build",
    "A pull request",
    "Checked against",
  ], rows);
}

/** The deliberate differences, with what each real package answers. */
export function differenceTables(): string {
  const cell = ({ name, ci, pr }: Verdict) =>
    [name && `\`${name}\``, ci ? "CI" : "not CI", pr && "pull request"].filter(
      Boolean,
    ).join(", ");

  return DIFFERENCES.map(({ why, envs }) => {
    const rows = envs.map((env) => [
      Object.entries(env).map(describeCondition).join(" "),
      ...Object.values(verdicts(env)).map(cell),
    ]);
    return `${paragraph(why)}\n\n${
      table(["Environment", "ci-info", "std-env", "This package"], rows)
    }`;
  }).join("\n\n");
}
