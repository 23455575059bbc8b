// @ts-check
// A whole command: flags, a spinner, a table, links, a question and a login. A line
// marked "glue" is there only because a library ignores an answer.
import "@roundel/terminal/apply"; // glue
import { setTimeout } from "node:timers/promises";
import * as ask from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";
import ansi from "ansi-escapes";
import chalk from "chalk";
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

const term = terminal(process.argv.slice(2));
chalk.level = term.stdout.colorLevel; // glue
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
    isEnabled: term.stderr.canAnimate, // glue
    spinner: isUnicode ? "dots" : "line", // glue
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

async function deploy() {
  const changes = await plan();
  if (!flags.json) console.log(tabulate(changes));

  const deployed = !!flags.yes ||
    await ask.confirm("Deploy?", { hint: "Pass --yes to deploy." });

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
