// The package as users get it: packed by npm, and installed outside the checkout.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { DIST, ROOT } from "../../npm/manifest.mjs";
import { npmCommand } from "../../scripts/programs.mjs";
import { output, scratch } from "./run.ts";

/** Runs npm, with no access to a registry. */
export function npm(args: string[], cwd: string): Promise<string> {
  const flags = [
    "--offline",
    "--no-audit",
    "--no-fund",
    "--no-update-notifier",
  ];
  return output(npmCommand(...args, ...flags), {
    cwd,
  });
}

/** Packs a directory, and returns the tarball's path. */
export async function pack(from: string, into: string): Promise<string> {
  if (!existsSync(from)) {
    throw new Error("Cannot pack npm/dist: build the package first");
  }
  const packed = await npm(["pack", "--pack-destination", into], from);
  return join(into, packed.trim().split("\n").at(-1)!);
}

/** Packs a directory and installs the tarball in a new project. */
export async function installPackage(
  from: string = DIST,
): Promise<{ project: string; tarball: string; installed: string }> {
  const project = scratch();
  const tarball = await pack(from, project);

  Deno.writeTextFileSync(join(project, "package.json"), `{ "type": "module" }`);
  await npm(["install", tarball], project);
  return {
    project,
    tarball,
    installed: join(project, "node_modules/@roundel/terminal"),
  };
}

/** Makes some of the checkout's development packages importable in a project. */
export function lend(
  project: string,
  names: string[],
  from: string = ROOT,
): void {
  for (const name of names) {
    const link = join(project, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(from, "node_modules", name), link, "junction");
  }
}

/** Copies files or folders of the checkout, by their paths in it. */
export function copyInto(directory: string, paths: string[]): void {
  for (const path of paths) {
    cpSync(join(ROOT, path), join(directory, path), { recursive: true });
  }
}

/** The paths of all the files under a folder, in order. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/")).sort();
}

/** What a folder takes on disk, as npm counts it. */
export function measureFolder(
  folder: string,
): { bytes: number; files: number } {
  const sizes = filesIn(folder).map((path) =>
    statSync(join(folder, path)).size
  );
  return {
    bytes: sizes.reduce((sum, size) => sum + size, 0),
    files: sizes.length,
  };
}
