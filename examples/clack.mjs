// @ts-check
import process from "node:process";
import { createInterface } from "node:readline";
import { confirm } from "@clack/prompts";
import { terminal } from "@roundel/terminal/auto";

const term = terminal(process.argv.slice(2));
const output = process.stderr; // canAsk checks stderr, so questions go there

/** @param {string} message */
async function ask(message) {
  // clack always redraws, and picks its own colours and symbols.
  const { canAnimate, colorLevel } = term.stderr;
  if (canAnimate && colorLevel > 0 && term.charset === "unicode") {
    // Ctrl+C gives a symbol, which is truthy.
    return await confirm({ message, initialValue: false, output }) === true;
  }
  output.write(`${message} (y/N) `);
  const lines = createInterface({ input: process.stdin });
  const { value: line = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(line.trim());
}

let approved = process.argv.includes("--yes");
if (!approved) {
  if (!term.canAsk) {
    console.error(`Pass --yes to publish. ${term.why("canAsk")}`);
  } // FORCE_TTY lets a pipe through, and piped text must not publish.
  else if (term.host.isTTY.stdin) approved = await ask("Publish?");
}

console.log(approved ? "Published." : "Not published.");
process.exitCode = approved ? 0 : 1;
