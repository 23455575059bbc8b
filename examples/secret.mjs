// @ts-check
// pass show api | node secret.mjs --token-stdin
import { text } from "node:stream/consumers";
import * as ask from "@roundel/terminal/ask";

const token = process.argv.includes("--token-stdin")
  ? (await text(process.stdin)).replace(/\r?\n$/, "")
  : await ask.text("Token?", { secret: true, hint: "Pass --token-stdin." });
if (!token) process.exit(1);
console.log(`Got a token of ${token.length} characters.`);
