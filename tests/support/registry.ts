// A package registry on loopback, with the built packages and some real consumers.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DIST, PACKAGES, ROOT } from "../../npm/manifest.mjs";
import { pack } from "./package.ts";
import { output, scratch } from "./run.ts";

export const CONSUMERS = join(ROOT, "scripts/consumers");

export const readManifest = (folder: string, name = "package.json") =>
  JSON.parse(Deno.readTextFileSync(join(folder, name)));

/** Serves what is installed in a project. The caller shuts the server down. */
export function serveRegistry(
  project: string,
): { url: string; server: Deno.HttpServer } {
  const folders = [
    ...PACKAGES.map(({ folder }) => folder),
    ...Object.keys(readManifest(project, "package-lock.json").packages)
      .filter(Boolean).map((path) => join(project, path)).filter(existsSync),
  ];
  const idOf = ({ name, version }: Record<string, string>) =>
    `${name}@${version}`;
  const unique = new Map(
    folders.map((folder) => [idOf(readManifest(folder)), folder]),
  );
  const byName = Map.groupBy(
    unique.values(),
    (folder) => readManifest(folder).name,
  );
  const store = scratch();
  const tarballs = new Map<string, string>();
  const releases = new Map<string, Promise<{ version: string }[]>>();

  /** Ours are packed as for a release. The others are as they were installed. */
  async function archive(folder: string): Promise<string> {
    if (folder.startsWith(DIST)) return await pack(folder, store);
    const file = join(store, `${folders.indexOf(folder)}.tgz`);
    const [parent, name] = [dirname(folder), basename(folder)];
    await output([
      "tar",
      "-czf",
      file,
      `--exclude=${name}/node_modules`,
      "-C",
      parent,
      name,
    ]);
    return file;
  }

  async function release(folder: string) {
    const file = await archive(folder);
    const hash = createHash("sha512").update(Deno.readFileSync(file));
    const { optionalDependencies = {}, ...manifest } = readManifest(folder);
    // At any other address, Yarn 4 would match no exception to the package.
    const path = `${manifest.name}/-/${
      basename(manifest.name)
    }-${manifest.version}.tgz`;
    tarballs.set(path, file);
    return {
      ...manifest,
      // Yarn 4 wants to hear even of those for other systems.
      optionalDependencies: Object.fromEntries(
        Object.entries(optionalDependencies).filter(([name]) =>
          byName.has(name)
        ),
      ),
      dist: {
        tarball: url + path,
        integrity: `sha512-${hash.digest("base64")}`,
      },
    };
  }

  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const name = decodeURIComponent(new URL(request.url).pathname.slice(1));
      const tarball = tarballs.get(name);
      if (tarball) return new Response(Deno.readFileSync(tarball));
      const found = byName.get(name);
      if (!found) return Response.json({}, { status: 404 });

      releases.set(name, releases.get(name) ?? Promise.all(found.map(release)));
      const all = await releases.get(name)!;
      return Response.json({
        name,
        "dist-tags": { latest: all[0]!.version },
        versions: Object.fromEntries(
          all.map((manifest) => [manifest.version, manifest]),
        ),
      });
    },
  );
  const url = `http://127.0.0.1:${server.addr.port}/`;
  return { url, server };
}
