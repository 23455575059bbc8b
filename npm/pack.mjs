// @ts-check
// `node npm/pack.mjs FOLDER [REPOSITORY_URL]` packs every package of npm/dist into
// the folder. Then it puts the tarballs' own contents in npm/dist, so that the tests
// run on the very files that are published.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import process from "node:process";
import { DIST, PACKAGES, readme } from "./manifest.mjs";
import { npmCommand } from "../scripts/programs.mjs";

const [target, url] = process.argv.slice(2);
if (!target) {
  throw new Error("Usage: node npm/pack.mjs FOLDER [REPOSITORY_URL]");
}
mkdirSync(target, { recursive: true });
writeFileSync(join(DIST, "README.md"), readme(url));

for (const { folder } of PACKAGES) {
  // Provenance needs it.
  const file = join(folder, "package.json");
  const repository = url && { type: "git", url: `git+${url}.git` };
  writeFileSync(
    file,
    `${
      JSON.stringify(
        { ...JSON.parse(readFileSync(file, "utf8")), repository },
        null,
        2,
      )
    }\n`,
  );
  const [npm = "", ...args] = npmCommand(
    "pack",
    "--silent",
    "--pack-destination",
    resolve(target),
  );
  execFileSync(npm, args, { cwd: folder, stdio: "inherit" });
}

rmSync(DIST, { recursive: true });
for (const { folder, tarball } of PACKAGES) {
  mkdirSync(folder, { recursive: true });
  // GNU tar would take a path with a drive letter for a remote one.
  execFileSync("tar", ["-xzf", "-", "--strip-components=1"], {
    cwd: folder,
    input: readFileSync(join(target, tarball)),
  });
}
