// @ts-check
import { spawnSync } from "node:child_process";
import { terminal } from "@roundel/terminal/auto";

const term = terminal();

// git now keeps to --no-color, --no-pager and --no-input, and hangs no agent.
const { status } = spawnSync("git", ["log", "--oneline"], {
  env: { ...process.env, ...term.childEnv() },
  stdio: "inherit",
});
process.exitCode = status ?? 1;
