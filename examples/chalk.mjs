// @ts-check
import { terminal } from "@roundel/terminal/auto";
import { Chalk } from "chalk";

const term = terminal();
const chalk = new Chalk({ level: term.stdout.colorLevel });

console.log(`${chalk.hex("#ff8800")("Warning:")} the cache is cold.`);
