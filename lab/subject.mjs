// @ts-check
// The command that each real program runs. It saves what it sees to a file, since
// to redirect its output would change the answers.
import { spawnSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline/promises";
import { setTimeout as pause } from "node:timers/promises";
import { askWith, confirm, text } from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";
import { openTerminal, probe } from "@roundel/terminal/probe";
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

let reason = "";
const options = {
  whenPiped: process.argv.includes("whenPiped"),
  /** @param {string} why */
  onNobody: (why) => void (reason = why),
};

/** @param {{ input: NodeJS.ReadableStream, output: NodeJS.WritableStream }} streams */
function readLine({ input, output }) {
  const lines = createInterface({ input, output });
  return lines.question("Name? ").finally(() => lines.close());
}

/** @type {Record<string, () => Promise<unknown>>} */
const QUESTIONS = {
  confirm: () => confirm("Go?", options),
  // A read that the question left pending would take this line.
  "confirm-and-read": async () =>
    await confirm("Go?") &&
    (globalThis.prompt?.("Name?") ??
      readLine({ input: process.stdin, output: process.stderr })),
  login: async () =>
    `${await text("User?")}:${await text("Password?", { secret: true })}`,
  prompt: () => askWith(readLine, options),
  async open() {
    const tty = await openTerminal(undefined, options);
    return tty && readLine(tty).finally(tty.close);
  },
};

/** What only an experiment can show. */
async function experiment() {
  if (mode === "window") {
    return { stray: await stray(), copied: answers.canCopy && await copied() };
  }
  const ask = QUESTIONS[mode ?? ""];
  if (!ask) return {};
  // Bun under Wine cannot write to a relative path.
  writeFileSync(resolve("asking"), "");
  const result = await ask();
  return {
    result,
    reason: reason.split(";")[0] || null,
    advisesWinpty: reason.includes("winpty"),
  };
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
