// @ts-check
// Installs locked development tools, unless they are there already.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "../npm/manifest.mjs";

/** The compiler, the bundler, and the libraries that the tests import. */
export function installTools() {
  // The root's own `postprepare` script would call this again.
  install(ROOT, "--ignore-scripts");
}

/** Deno, Bun and workerd, whose install scripts put their binaries in place. */
export function installRuntimes() {
  install(join(ROOT, "scripts", "runtimes"), "--ignore-scripts=false");
}

/** ora, vitest and the other users of what the drop-ins replace. */
export function installConsumers() {
  install(join(ROOT, "scripts", "consumers"), "--ignore-scripts");
}

/** @param {string} directory @param {string} scripts */
function install(directory, scripts) {
  if (isInstalled(directory)) return;

  // An npm that runs us passes its own flags down, so these are spelled out.
  const command = `npm ci ${scripts} --include=dev --include=optional ` +
    "--global=false --dry-run=false --no-audit --no-fund";
  // Its output goes to stderr, because `npm pack` has a use for stdout.
  const { status } = spawnSync(command, {
    cwd: directory,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error(`Cannot install the tools in ${directory}: npm ci failed`);
    process.exit(1);
  }
}

/** @param {string} directory */
function isInstalled(directory) {
  /** @param {string[]} path */
  const read = (...path) => {
    const file = join(directory, ...path);
    return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  };
  return Object.entries(read("package-lock.json").packages).every((
    [path, { version, optional }],
  ) => !path || optional || read(path, "package.json").version === version);
}
