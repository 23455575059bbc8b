// @ts-check
// Runs in the sandbox. Starts each case of one row, and prints a line of JSON for it.
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import process from "node:process";
import { setTimeout as pause } from "node:timers/promises";
import { SUITES } from "./suites.mjs";

const PATIENCE_MS = 300_000;

if (process.pid !== 1 || `${Object.keys(networkInterfaces())}` !== "lo") {
  throw new Error("Not isolated: start the lab with npm run lab");
}

const [suiteName = "", rowName] = process.argv.slice(2);
const suite = SUITES[suiteName];
const row = suite?.rows.find(({ name }) => name === rowName);

/** @param {import("./suites.mjs").Trial} trial */
async function run(trial) {
  const HOME = mkdtempSync("/tmp/home-");
  Object.assign(process.env, { HOME, LANG: "C.UTF-8", DO_NOT_TRACK: "1" });
  process.chdir(mkdtempSync("/tmp/project-"));

  const result = `${process.cwd()}/result.json`;
  const launch = await suite?.launch(row, trial, [
    "node",
    "/mnt/lab/subject.mjs",
    result,
  ]);
  const { command: [program = "", ...args] = [], env, input, version } =
    launch ?? {};
  const child = spawn(program, args, {
    env: { ...process.env, ...env },
    detached: true,
  });

  let output = "";
  let hasEnded = false;
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (bytes) => output += bytes);
  }
  child.on("error", (error) => output += error).on(
    "close",
    () => hasEnded = true,
  );
  if (input !== undefined) child.stdin.end(input);

  for (
    let ms = 0;
    !existsSync(result) && !hasEnded && ms < PATIENCE_MS;
    ms += 100
  ) await pause(100);
  if (!hasEnded && child.pid) process.kill(-child.pid, "SIGKILL");
  if (!existsSync(result)) {
    throw new Error(
      `the subject never ran: ${JSON.stringify(output.slice(-600))}`,
    );
  }
  return { version, ...JSON.parse(readFileSync(result, "utf8")) };
}

for (const trial of row?.cases ?? []) {
  const seen = await run(trial).catch(({ message }) => ({ error: message }));
  console.log(
    JSON.stringify({ id: `${suiteName}/${rowName}/${trial.name}`, ...seen }),
  );
}
process.exit();
