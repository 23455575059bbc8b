import "@roundel/terminal/apply";
import * as ask from "@roundel/terminal/ask";
import { terminal } from "@roundel/terminal/auto";

const { args, exit } = Deno;
const approved = args.includes("--yes") ||
  await ask.confirm("Deploy?", { hint: "Pass --yes to go on." });
if (!approved) exit(1);

const term = terminal();
console.log(term.charset === "unicode" ? "✔" : "ok", "Deployed");
