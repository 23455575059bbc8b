// @ts-check
import "./setup.mjs";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "../npm/manifest.mjs";

/**
 * Runs the locked Deno in the project's root, and returns its exit code.
 *
 * @param {string[]} args
 */
export function runDeno(args) {
  const name = process.platform === "win32" ? "deno.exe" : "deno";
  const { status, error } = spawnSync(
    join(ROOT, "scripts/runtimes/node_modules/deno", name),
    args,
    {
      cwd: ROOT,
      env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" },
      stdio: "inherit",
    },
  );
  if (error) throw error;
  return status ?? 1;
}
