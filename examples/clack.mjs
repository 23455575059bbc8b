// @ts-check
import process from "node:process";
import { confirm } from "@clack/prompts";
import { currentHost } from "@roundel/terminal/adapters";
import { canAsk, explain } from "@roundel/terminal/policy";

const host = currentHost();
let approved = process.argv.includes("--yes");

// With FORCE_TTY set, canAsk lets a pipe through, and piped text must not publish.
if (!approved && canAsk(host) && host.isTTY.stdin) {
  // canAsk checks stderr, so that is where the question goes.
  const answer = await confirm({
    message: "Publish?",
    initialValue: false,
    output: process.stderr,
  });
  approved = answer === true; // Ctrl+C gives a symbol, which is truthy
} else if (!approved) {
  console.error(`Pass --yes to publish. ${explain(host).canAsk.reason}`);
}

console.log(approved ? "Published." : "Not published.");
process.exitCode = approved ? 0 : 1;
