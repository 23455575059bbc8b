// @ts-check
import process from "node:process";
import { createInterface } from "node:readline/promises";
import { input } from "@inquirer/prompts";
import { terminal } from "@roundel/terminal/auto";

const args = process.argv.slice(2);
const term = terminal(args);
const output = process.stderr; // canAsk checks stderr, so questions go there

/** @param {string} message */
async function ask(message) {
  // Inquirer always redraws, and picks its own colours and symbols.
  const { canAnimate, colorLevel } = term.stderr;
  if (canAnimate && colorLevel > 0 && term.charset === "unicode") {
    return await input({ message }, { output });
  }
  const lines = createInterface({
    input: process.stdin,
    output,
    terminal: false,
  });
  return await lines.question(`${message} `).finally(() => lines.close());
}

const given = args.find((arg) => !arg.startsWith("-"));
if (!given && !term.canAsk) {
  console.error(`Pass the name as an argument. ${term.why("canAsk")}`);
  process.exit(1);
}
console.log(`Created ${given ?? await ask("Project name?")}.`);
