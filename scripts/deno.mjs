// @ts-check
// `npm run deno -- ARGS`: Deno, for a machine that has only Node.
import process from "node:process";
import { runDeno } from "./run_deno.mjs";

process.exitCode = runDeno(process.argv.slice(2));
