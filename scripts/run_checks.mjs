// @ts-check
// `npm test`: the checks of `deno task ok`, for a machine that cannot reach JSR.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { runDeno } from "./run_deno.mjs";

console.log(
  "Using stand-ins for @std and tsc for dnt; `deno task ok` uses the real ones.",
);
await import("../npm/build.mjs");

let passed = 0;
let failed = runDeno(["task", "--quiet", "check"]) === 0 ? 0 : 1;

const reports = mkdtempSync(join(tmpdir(), "roundel-reports-"));
for (const task of ["test:doc", "test"]) {
  const report = join(reports, "junit.xml");
  rmSync(report, { force: true });
  const code = runDeno([
    "task",
    "--quiet",
    task,
    "--import-map=scripts/std/import_map.json",
    `--junit-path=${report}`,
  ]);

  const xml = existsSync(report) ? readFileSync(report, "utf8") : "";
  /** @param {string} tag */
  const count = (tag) => xml.split(`<${tag}`).length - 1;
  const failures = count("failure") + count("error");
  passed += count("testcase") - count("skipped") - failures;
  // A run can fail before any test does, as on a type error.
  failed += code === 0 ? 0 : Math.max(failures, 1);
}
rmSync(reports, { recursive: true });

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
