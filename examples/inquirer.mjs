// @ts-check
import "@roundel/terminal/apply";
import process from "node:process";
import { select } from "@inquirer/prompts";
import { choose } from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";

const args = process.argv.slice(2);
const term = terminal(args);

/** @param {string} message @param {string[]} choices */
function ask(message, choices) {
  // Inquirer always redraws in Unicode, and would take its answer from a pipe.
  const suitsInquirer = term.canAsk && term.host.isTTY.stdin &&
    term.stderr.canAnimate && term.charset === "unicode";
  return suitsInquirer
    ? select({ message, choices }, { output: process.stderr })
    : choose(message, choices, { hint: "Pass the template as an argument." });
}

const template = args.find((arg) => !arg.startsWith("-")) ??
  await ask("Which template?", ["app", "library"]);
if (!template) process.exit(1);
console.log(`Created ${template}.`);
