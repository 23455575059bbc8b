// @ts-check
// `npm run lab`: checks this checkout's build against real programs.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import { installRuntimes } from "../scripts/install.mjs";
import { ROOT } from "../npm/manifest.mjs";
import { findProgram, installNode } from "../scripts/programs.mjs";
import { mistakes } from "./answers.mjs";
import { INSTALLERS } from "./install.mjs";
import { inSandbox, NODE_MAJOR, whyNoSandbox } from "./sandbox.mjs";
import { SUITES } from "./suites.mjs";

const USAGE = `Usage: npm run lab -- ${
  Object.keys(SUITES).join("|")
} [NAME...] [--latest] [--record]
       npm run lab -- consumers
  --latest  run the newest version of each npm package, not the one in its row
  --record  keep what was seen in tests/data/lab.jsonl`;

/** @param {string} message @returns {never} */
function refuse(message) {
  console.error(message);
  process.exit(2);
}

function readCall() {
  try {
    const options = /** @type {const} */ ({
      latest: { type: "boolean" },
      record: { type: "boolean" },
    });
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    refuse(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/** Replaces the recordings of these cases. @param {{ id: string }[]} fresh */
function record(fresh) {
  const file = join(ROOT, "tests/data/lab.jsonl");
  const kept = existsSync(file)
    ? readFileSync(file, "utf8").trim().split("\n")
    : [];
  const all = new Map(
    [...kept.map((line) => JSON.parse(line)), ...fresh].map((
      entry,
    ) => [entry.id, entry]),
  );
  writeFileSync(
    file,
    [...all.keys()].sort().map((id) => `${JSON.stringify(all.get(id))}\n`).join(
      "",
    ),
  );
}

const {
  values: { latest = false, record: keep },
  positionals: [suite = "", ...names],
} = readCall();
if (suite === "consumers") await import("./consumers/main.mjs");
if (!Object.hasOwn(SUITES, suite)) refuse(USAGE);
const { rows = [] } = SUITES[suite] ?? {};
const unknown = names.find((name) => !rows.some((row) => row.name === name));
if (unknown) {
  refuse(
    `Unknown name "${unknown}": expected ${
      rows.map(({ name }) => name).join(", ")
    }`,
  );
}

const obstacle = whyNoSandbox();
if (obstacle) refuse(`The lab runs nothing without isolation: ${obstacle}`);

await import("../npm/build.mjs");
installNode(NODE_MAJOR);
installRuntimes();

let [passed, failed] = [0, 0];
/** @param {string} id @param {string[]} problems */
function report(id, problems, detail = "") {
  if (problems.length > 0) failed++;
  else passed++;
  console.log(
    `${problems.length > 0 ? "FAIL" : "ok  "} ${id}  ${
      problems.join("; ") || detail
    }`,
  );
}

for (
  const row of rows.filter(({ name }) =>
    names.length === 0 || names.includes(name)
  )
) {
  const waiting = new Map(
    row.cases.map((
      trial,
    ) => [`${suite}/${row.name}/${trial.name}`, trial.expect]),
  );
  let trouble = "the sandbox ended early";
  try {
    const missing = Object.entries(row.needs ?? {}).filter(([program]) =>
      !findProgram(program) && !existsSync(program)
    );
    if (missing.length > 0) {
      throw new Error(
        `install the system package ${
          missing.map(([, name]) => name).join(", ")
        }`,
      );
    }
    const installed = INSTALLERS[suite]?.(row, latest);

    for await (
      const { id, error, answers, ...seen } of inSandbox(
        suite,
        row.name,
        installed,
      )
    ) {
      const expect = waiting.get(id) ?? {};
      waiting.delete(id);
      report(
        id,
        error ? [`could not run: ${error}`] : mistakes(answers, expect),
        seen.version,
      );
      if (keep && !error) record([{ id, ...seen }]);
    }
  } catch (error) {
    trouble = /** @type {Error} */ (error).message;
  }
  for (const id of waiting.keys()) report(id, [`could not run: ${trouble}`]);
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
