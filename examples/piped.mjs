// @ts-check
// cat list.txt | node piped.mjs
import process from "node:process";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { openTerminal } from "@roundel/terminal/probe";

/** @param {string} question */
async function ask(question) {
  const tty = await openTerminal();
  if (!tty) {
    process.stderr.write("Nobody can be asked. Pass --yes to go on.\n");
    return false;
  }
  // clack and Inquirer take the same { input, output }.
  const lines = createInterface({ input: tty.input });
  tty.output.write(`${question} (y/N) `);
  const { value: line = "" } = await lines[Symbol.asyncIterator]().next();
  tty.close();
  return /^y(es)?$/i.test(line.trim());
}

const names = (await text(process.stdin)).split("\n").filter(Boolean);
const approved = process.argv.includes("--yes") ||
  await ask(`Remove ${names.length} users?`);

console.log(approved ? `Removed ${names.join(", ")}.` : "Nothing removed.");
process.exitCode = approved ? 0 : 1;
