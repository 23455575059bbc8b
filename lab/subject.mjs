// @ts-check
// The command that each real program runs. It saves what it sees to a file, since
// to redirect its output would change the answers.
import { spawnSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import process from "node:process";
import { setTimeout as pause } from "node:timers/promises";
import { confirm } from "@roundel/terminal/ask";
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

/** Whether text that is sent to the clipboard arrives there. */
async function copied() {
  // Alacritty copies only while it has the focus, and nothing here gives it that.
  spawnSync("xdotool", ["windowfocus", process.env.WINDOWID ?? ""]);
  await pause(500);
  process.stdout.write(`\x1b]52;c;${btoa("roundel")}\x07`);
  await pause(500);
  const { stdout } = spawnSync("xclip", ["-out", "-selection", "clipboard"], {
    timeout: 5000,
  });
  return `${stdout}` === "roundel";
}

/** What only an experiment can show. */
async function experiment() {
  if (mode === "window") {
    return { stray: await stray(), copied: answers.canCopy && await copied() };
  }
  if (mode !== "ask") return {};
  writeFileSync("asking", "");
  return { confirmed: await confirm("Go?") };
}

const { platform, isTTY, probed } = host;
writeFileSync(
  `${file}.part`,
  JSON.stringify({
    answers: { ...answers, ...await experiment() },
    env: scrub(process.env),
    platform,
    isTTY,
    size: host.size?.("stdout"),
    probed,
  }),
);
renameSync(`${file}.part`, file);
process.exit();
