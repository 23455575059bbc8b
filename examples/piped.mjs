// @ts-check
// cat list.txt | node piped.mjs
import { text } from "node:stream/consumers";
import * as ask from "@roundel/terminal/ask";

const names = (await text(process.stdin)).split("\n").filter(Boolean);
const approved = process.argv.includes("--yes") ||
  await ask.confirm(`Remove ${names.length} users?`, {
    whenPiped: true,
    hint: "Pass --yes to go on.",
  });

console.log(approved ? `Removed ${names.join(", ")}.` : "Nothing removed.");
process.exitCode = approved ? 0 : 1;
