// @ts-check
import "@roundel/terminal/apply";
import { select } from "@inquirer/prompts";
import * as ask from "@roundel/terminal/ask";

const [message, choices] = ["Which template?", ["app", "library"]];
const template = process.argv.slice(2).find((arg) => choices.includes(arg)) ??
  await ask.askWith((io, { isPlain }) => {
    return isPlain
      ? ask.choose(message, choices)
      : select({ message, choices }, io).catch(unlessCancelled);
  }, { hint: "Pass the template as an argument." });
if (!template) process.exit(1);
console.log(`Created ${template}.`);

/** Inquirer rejects at Ctrl+C. @param {Error} error */
function unlessCancelled(error) {
  if (error.name !== "ExitPromptError") throw error;
}
