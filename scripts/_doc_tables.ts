// The tables in the docs, drawn from the data that the code and the tests use.
import { AGENT_TABLE, NO_TERMINAL } from "../detect/_agent_table.ts";
import {
  type Expected,
  type Marker,
  SET,
  type Table,
} from "../detect/_markers.ts";
import { BUILDS, HOSTS, PULL_REQUESTS } from "../detect/_provider_table.ts";
import { DIFFERENCES } from "../tests/data/differences.ts";
import { type Verdict, verdicts } from "../tests/support/vendors.ts";
import { readSources } from "./_source.ts";
import { paragraph, table } from "./_markdown.ts";

function describeCondition([name, expected]: [string, Expected]): string {
  if (name === "stdin" || name === "stdout") {
    return expected === NO_TERMINAL
      ? `no terminal on ${name}`
      : `no known terminal on ${name}`;
  }
  if (typeof expected === "boolean") {
    return expected ? `\`${name}\`` : `no \`${name}\``;
  }
  if (expected === SET) return `\`${name}\` set`;
  if (expected === "") return `an empty \`${name}\``;
  return typeof expected === "string"
    ? `\`${name}=${expected}\``
    : `\`${name}\` matching \`${expected}\``;
}

function describe(markers: readonly Marker[] = []): string {
  return markers.map((marker) =>
    Object.entries(typeof marker === "string" ? { [marker]: true } : marker)
      .map(describeCondition).join(" and ")
  ).join("; ");
}

/** The agents, with the evidence that the comment above each row gives. */
export function agentTable(
  source: string = readSources().get("detect/_agent_table.ts")!,
): string {
  const rows = Object.entries(AGENT_TABLE).map(([name, markers]) => {
    const comment = new RegExp(
      `// ((?:source|docs|report): .+)\n +"?${name}"?:`,
    ).exec(source)?.[1];
    if (!comment) {
      throw new Error(
        `Cannot document agent "${name}": expected a source, docs or report comment above its row`,
      );
    }

    const [evidence = "", ...fields] = comment.split(" | ");
    const field = (label: string) =>
      fields.find((text) => text.startsWith(label))?.slice(label.length) ?? "";
    return [
      `\`${name}\``,
      describe(markers),
      field("pty: "),
      evidence,
      field("note: "),
    ];
  });
  return table(["Name", "Markers", "pty", "Evidence", "Note"], rows);
}

export function providerTable(): string {
  const tables: Table[] = [BUILDS, HOSTS, PULL_REQUESTS];
  const rows = Object.keys({ ...BUILDS, ...HOSTS }).sort()
    .map((
      key,
    ) => [
      `\`${key.toLowerCase()}\``,
      ...tables.map((markers) => describe(markers[key])),
    ]);
  return table(["Name", "A build", "Not a build", "A pull request"], rows);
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
