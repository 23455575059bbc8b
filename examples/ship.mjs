// @ts-check
// A whole command: flags, a spinner, a table, links, a question and a login. All
// that it knows of its terminal comes from `term`.
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { confirm } from "@clack/prompts";
import { terminal } from "@roundel/terminal/auto";
import ansi from "ansi-escapes";
import { Chalk } from "chalk";
import Table from "cli-table3";
import { program } from "commander";
import open from "open";
import ora from "ora";

const flags = program.name("ship")
  .argument("[command]", "deploy, or login", "deploy")
  .option("--yes", "deploy without asking")
  .option("--json", "print one JSON object")
  .option("--no-input", "never ask")
  .option("--color <when>", "always, never or auto")
  .option("--no-color", "the same as --color never")
  .parse().opts();

const term = terminal(flags);
const chalk = new Chalk({ level: term.stdout.colorLevel });
const isUnicode = term.charset === "unicode";

/** @param {string} label @param {string} url */
const link = (label, url) =>
  term.stdout.canHyperlink ? ansi.link(label, url) : url;

/** @param {object} data @param {string} text */
const print = (data, text) =>
  console.log(flags.json ? JSON.stringify(data) : text);

async function plan() {
  const spinner = ora({
    text: "Planning",
    isEnabled: term.stderr.canAnimate,
    color: term.stderr.colorLevel > 0 && "cyan",
    spinner: isUnicode ? "dots" : "line",
  }).start();
  await setTimeout(300); // your work
  spinner.stop();
  return [
    ["web", "New checkout page, with a shorter address form"],
    ["api", "Retry payments that time out"],
  ];
}

/** @param {string[][]} rows */
function tabulate(rows) {
  if (term.stdout.outputMode !== "rich" || !isUnicode) {
    return rows.map((row) => row.join(": ")).join("\n");
  }
  const width = Math.min(term.stdout.size.columns ?? 80, 80);
  const table = new Table({
    head: ["Service", "Change"].map((text) => chalk.bold(text)),
    colWidths: [9, Math.max(width - 12, 10)],
    wordWrap: true,
    style: { head: [], border: [] },
  });
  table.push(...rows);
  return table.toString();
}

/** @param {string} message */
async function ask(message) {
  const output = process.stderr;
  // clack always redraws, and picks its own colours and symbols.
  if (term.stderr.canAnimate && term.stderr.colorLevel > 0 && isUnicode) {
    return await confirm({ message, initialValue: false, output }) === true;
  }
  output.write(`${message} (y/N) `);
  const lines = createInterface({ input: process.stdin });
  const { value: line = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  return /^y(es)?$/i.test(line.trim());
}

async function deploy() {
  const changes = await plan();
  if (!flags.json) console.log(tabulate(changes));

  if (!flags.yes && !term.canAsk) {
    console.error(`Pass --yes to deploy. ${term.why("canAsk")}`);
  }
  // FORCE_TTY lets a pipe through, and piped text must not deploy.
  const deployed = !!flags.yes ||
    (term.canAsk && term.host.isTTY.stdin && await ask("Deploy?"));

  const site = link("the site", "https://app.example.com");
  print(
    { deployed },
    deployed ? `${chalk.green("Deployed")} to ${site}` : "Not deployed.",
  );
  return deployed;
}

async function login() {
  const url = "https://app.example.com/login";
  print({ url }, `Log in at ${link(url, url)}`);
  if (term.canAsk && term.canOpenBrowser) await open(url);
  return true;
}

const [command] = program.processedArgs;
if (!["deploy", "login"].includes(command)) program.help({ error: true });
process.exitCode = await (command === "login" ? login() : deploy()) ? 0 : 1;
