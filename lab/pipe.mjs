// @ts-check
// `node pipe.mjs stdin|mintty COMMAND...`, for Windows: runs the command with a real pipe
// on stdin, or with the named pipes that Git Bash gives on all three streams.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { createServer } from "node:net";
import process from "node:process";

const [kind, program = "", ...args] = process.argv.slice(2);

/** @param {string} direction */
async function openMintty(direction) {
  const path =
    `\\\\.\\pipe\\msys-1888ae32e00d56aa-pty0-${direction}-master-nat`;
  await once(createServer((pipe) => pipe.resume()).listen(path), "listening");
  return openSync(path, "r+");
}

const stdio = kind === "mintty"
  ? [await openMintty("from"), ...Array(2).fill(await openMintty("to"))]
  : ["pipe", "inherit", "inherit"];
const child = spawn(program, args, { stdio });
child.stdin?.end("y\r\n");
await once(child, "exit");
process.exit();
