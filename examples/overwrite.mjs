// @ts-check
import * as ask from "@roundel/terminal/ask";

const files = process.argv.slice(2).filter((arg) => arg !== "--force");
const choices = ["overwrite", "skip", "all", "quit"];
const options = { typeAhead: true, hint: "Pass --force to overwrite all." };

let isAll = process.argv.includes("--force");
for (const file of files) {
  const answer = isAll
    ? "all"
    : await ask.choose(`${file} exists.`, choices, options);
  // With nobody there the answer is undefined. Stopping keeps that to one notice.
  if (answer === undefined || answer === "quit") process.exit(1);
  isAll = answer === "all";
  console.log(answer === "skip" ? `Skipped ${file}.` : `Overwrote ${file}.`);
}
