// @ts-check
import "@roundel/terminal/apply";
import { text } from "@clack/prompts";
import * as ask from "@roundel/terminal/ask";

const name = process.argv.find((arg) => arg.startsWith("--name="))?.slice(7) ??
  await ask.askWith((io) => text({ message: "Name?", ...io }), {
    hint: "Pass --name=NAME.",
  });
if (!name) process.exit(1);
console.log(`Created ${name}.`);
