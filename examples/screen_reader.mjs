// @ts-check
import { createInterface } from "node:readline";
import { askWith, choose } from "@roundel/terminal/ask";

const login = await askWith(async (io) => {
  const user = await readLine(io, "User: ", false);
  const password = user && await readLine(io, "Password: ", true);
  const region = password && await choose("Region?", ["eu", "us"]);
  return region && { user, password, region };
}, { hint: "Pass --token." });
if (!login) process.exit(1);
console.log(`Logged in ${login.user} to ${login.region}.`);

/**
 * readline is given no output, so it never moves the cursor or shows a secret.
 *
 * @param {{ input: NodeJS.ReadableStream, output: NodeJS.WritableStream }} io
 * @param {string} message
 * @param {boolean} isSecret
 */
async function readLine({ input, output }, message, isSecret) {
  const lines = createInterface({ input, terminal: isSecret });
  output.write(message);
  const { value } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (isSecret) output.write("\n");
  return value;
}
