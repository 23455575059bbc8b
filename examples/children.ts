import { terminal } from "@roundel/terminal/auto";

const env = { ...Deno.env.toObject(), ...terminal().childEnv() };
// Deno.Command takes no undefined, so those are left out of a whole environment.
const kept = Object.entries(env)
  .filter((entry): entry is [string, string] => entry[1] !== undefined);

const { code } = await new Deno.Command("git", {
  args: ["log", "--oneline"],
  clearEnv: true,
  env: Object.fromEntries(kept),
}).spawn().status;
Deno.exitCode = code;
