// A package registry on loopback, with the built packages and the locked consumers.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DIST, PACKAGES, ROOT } from "../../npm/manifest.mjs";
import { pack } from "./package.ts";
import { output, scratch } from "./run.ts";

export const CONSUMERS = join(ROOT, "npm/consumers");

export const readManifest = (folder: string, name = "package.json") =>
  JSON.parse(Deno.readTextFileSync(join(folder, name)));

/** Starts it. The caller shuts the server down. */
export function serveRegistry(): { url: string; server: Deno.HttpServer } {
  const folders = [
    ...PACKAGES.map(({ folder }) => folder),
    ...Object.keys(readManifest(CONSUMERS, "package-lock.json").packages)
      .filter(Boolean).map((path) => join(CONSUMERS, path)).filter(existsSync),
  ];
  const store = scratch();
  const releases = new Map<string, Promise<{ version: string }>>();

  /** Ours are packed as for a release. The others are as they were installed. */
  async function release(folder: string) {
    let file = join(store, `${folders.indexOf(folder)}.tgz`);
    if (folder.startsWith(DIST)) file = await pack(folder, store);
    else {await output([
        "tar",
        "-czf",
        file,
        "--exclude=node_modules",
        "-C",
        dirname(folder),
        basename(folder),
      ]);}

    const integrity = `sha512-${
      createHash("sha512").update(Deno.readFileSync(file)).digest("base64")
    }`;
    return {
      ...readManifest(folder),
      dist: { tarball: `${url}-/${basename(file)}`, integrity },
    };
  }

  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const name = decodeURIComponent(new URL(request.url).pathname.slice(1));
      if (name.startsWith("-/") && name.endsWith(".tgz")) {
        return new Response(Deno.readFileSync(join(store, basename(name))));
      }
      const found = folders.filter((folder) =>
        readManifest(folder).name === name
      );
      if (found.length === 0) return Response.json({}, { status: 404 });

      for (const folder of found) {
        releases.set(
          folder,
          releases.get(folder) ?? release(folder),
        );
      }
      const all = await Promise.all(
        found.map((folder) => releases.get(folder)!),
      );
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
