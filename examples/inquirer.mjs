// @ts-check
import process from "node:process";
import { input } from "@inquirer/prompts";
import { currentHost } from "@roundel/terminal/adapters";
import { canAsk, explain } from "@roundel/terminal/policy";

const host = currentHost();
let name = process.argv[2];

if (!name && !canAsk(host)) {
  console.error(`Pass the name as an argument. ${explain(host).canAsk.reason}`);
  process.exit(1);
}
// canAsk checks stderr, so that is where the question goes.
name ||= await input({ message: "Project name?" }, { output: process.stderr });

console.log(`Created ${name}.`);
