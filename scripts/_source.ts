// The package's own source files, for the tests of its rules.
import { join } from "node:path";
import { publishedFiles, ROOT } from "../npm/manifest.mjs";

/** The files that hold published code. */
export const PUBLISHED: string[] = await publishedFiles();

/** The text of each published source file, by its path from `root`. */
export function readSources(root: string = ROOT): Map<string, string> {
  return new Map(
    PUBLISHED.map((path) => [path, Deno.readTextFileSync(join(root, path))]),
  );
}
