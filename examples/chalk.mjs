// @ts-check
import { currentHost } from "@roundel/terminal/adapters";
import { colorLevel } from "@roundel/terminal/policy";
import { Chalk } from "chalk";

const chalk = new Chalk({ level: colorLevel(currentHost()) });

console.log(`${chalk.hex("#ff8800")("Warning:")} the cache is cold.`);
