// @ts-check
// The command that each real program runs. It saves what it sees to a file, since
// to redirect its output would change the answers.
import { renameSync, writeFileSync } from "node:fs";
import process from "node:process";
import { setTimeout as pause } from "node:timers/promises";
import { terminal } from "@roundel/terminal/auto";
import { probe } from "@roundel/terminal/probe";
import { answersOf } from "./answers.mjs";
import { scrub } from "./scrub.mjs";

const [file = "", mode] = process.argv.slice(2);
// A window takes its size a moment after it opens.
if (mode === "window") await pause(1000);

const host = await probe();
const answers = answersOf(terminal, host);

/** What the probe left, on the screen or for the next reader. */
async function stray() {
  let input = "";
  process.stdin.setRawMode(true).on("data", (bytes) => input += bytes);
  process.stdout.write("\x1b[6n");
  await pause(500);
  // With nothing printed, the cursor is still at home.
  return input === "\x1b[1;1R" ? "" : input || "no report of the cursor";
}

const { platform, isTTY, probed } = host;
writeFileSync(
  `${file}.part`,
  JSON.stringify({
    answers: { ...answers, ...mode === "window" && { stray: await stray() } },
    env: scrub(process.env),
    platform,
    isTTY,
    size: host.size?.("stdout"),
    probed,
  }),
);
renameSync(`${file}.part`, file);
process.exit();
