// @ts-check
// Programs that are no npm packages: other versions of Node, tmux and the like.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { ROOT } from "../npm/manifest.mjs";

/** Ignored by git. Each program gets a folder of its own in it. */
export const PROGRAMS = join(ROOT, "scripts", "installed");

/** The path of a program on `PATH`, or of our own copy. @param {string} name */
export function findProgram(name) {
  return [
    ...process.env.PATH?.split(delimiter) ?? [],
    join(PROGRAMS, name, "bin"),
  ]
    .map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** Where {@link installNode} puts that version. @param {number} major */
export function nodePath(major) {
  return join(PROGRAMS, `node-${major}`, "bin", "node");
}

/**
 * Installs conda-forge's build of Node, or, where there is no micromamba, the
 * binary that the npm package `node` uses.
 *
 * @param {number} major
 */
export function installNode(major) {
  if (existsSync(nodePath(major))) return;
  const folder = join(PROGRAMS, `node-${major}`);
  if (findProgram("micromamba")) {
    return fromCondaForge(folder, `nodejs=${major}`);
  }

  const system = `${process.platform}-${process.arch}`;
  const name = `node-${
    system === "darwin-arm64" ? "bin-" : ""
  }${system}@${major}`;
  runInstaller(npmCommand("install", "--global", "--prefix", folder, name));
}

/**
 * Installs the programs that the machine lacks, or else names them.
 *
 * @param {Record<string, string>} packages conda-forge's package, by program.
 */
export function installMissing(packages) {
  const missing = Object.keys(packages).filter((name) => !findProgram(name));
  if (missing.length > 0 && !findProgram("micromamba")) {
    console.error(
      `Cannot find ${missing.join(", ")}: install them, or micromamba`,
    );
    process.exit(1);
  }
  for (const name of missing) {
    fromCondaForge(join(PROGRAMS, name), packages[name] ?? name);
  }
}

/** @param {string} folder @param {string[]} spec */
export function fromCondaForge(folder, ...spec) {
  const flags = ["--yes", "--quiet", "--channel", "conda-forge"];
  runInstaller(["micromamba", "create", ...flags, "--prefix", folder, ...spec]);
}

/** On Windows npm is a batch file, which only cmd.exe can start. @param {string[]} args */
export function npmCommand(...args) {
  return [...process.platform === "win32" ? ["cmd", "/c"] : [], "npm", ...args];
}

/** Its output goes to stderr. @param {string[]} command */
export function runInstaller([program = "", ...args], env = process.env) {
  const { status } = spawnSync(program, args, { env, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`${program} cannot install ${args.at(-1)}`);
}
