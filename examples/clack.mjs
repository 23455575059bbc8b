// @ts-check
import "@roundel/terminal/apply";
import process from "node:process";
import * as clack from "@clack/prompts";
import { confirm } from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";

const term = terminal(process.argv.slice(2));

/** @param {string} message */
async function ask(message) {
  // clack always redraws in Unicode, and would take its answer from a pipe.
  const suitsClack = term.canAsk && term.host.isTTY.stdin &&
    term.stderr.canAnimate && term.charset === "unicode";
  if (!suitsClack) return await confirm(message, { hint: "Pass --yes." });

  // canAsk checks stderr, so the question goes there. Ctrl+C gives a truthy symbol.
  const output = process.stderr;
  return await clack.confirm({ message, initialValue: false, output }) === true;
}

const approved = process.argv.includes("--yes") || await ask("Publish?");
console.log(approved ? "Published." : "Not published.");
process.exitCode = approved ? 0 : 1;
