// @ts-check
import "@roundel/terminal/apply";
import { select } from "@inquirer/prompts";
import { askWith, choose } from "@roundel/terminal/ask";

const [message, choices] = ["Which template?", ["app", "library"]];
const template = process.argv.slice(2).find((arg) => choices.includes(arg)) ??
  await askWith((io, { isPlain }) => {
    return isPlain
      ? choose(message, choices)
      : select({ message, choices }, io);
  }, { hint: "Pass the template as an argument." });
if (!template) process.exit(1);
console.log(`Created ${template}.`);
