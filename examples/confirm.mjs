// @ts-check
import "@roundel/terminal/apply";
import { confirm } from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";

const args = process.argv.slice(2);
const approved = args.includes("--yes") ||
  await confirm("Deploy?", { hint: "Pass --yes to go on." });
if (!approved) process.exit(1);

const term = terminal(args);
console.log(term.charset === "unicode" ? "✔" : "ok", "Deployed");
