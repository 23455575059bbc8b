// @ts-nocheck: tests need no annotations
// npm/publish.mjs with real npm, against a registry and a token issuer on loopback.
import { assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import { join } from "node:path";
import { DIST, METADATA, PACKAGES } from "../npm/manifest.mjs";
import { copyInto } from "./support/package.ts";
import { POSIX } from "./support/pty.ts";
import { NODE, output, run, scratch } from "./support/run.ts";

const NAMES = PACKAGES.map(({ name }) => name);

/** A checkout at this version, with the tarballs that pack.mjs makes of it. */
async function packedAt(version) {
  const cwd = scratch();
  copyInto(cwd, [
    "deno.json",
    "npm/dist",
    "npm/manifest.mjs",
    "npm/pack.mjs",
    "npm/publish.mjs",
    "README.md",
    "scripts/programs.mjs",
  ]);
  const manifests = PACKAGES.map(({ folder }) =>
    join(folder.replace(DIST, "npm/dist"), "package.json")
  );
  for (
    const path of ["deno.json", ...manifests].map((path) => join(cwd, path))
  ) {
    Deno.writeTextFileSync(
      path,
      Deno.readTextFileSync(path).replaceAll(METADATA.version, version),
    );
  }
  await output([NODE, "npm/pack.mjs", "out", "https://example.com/terminal"], {
    cwd,
  });
  return cwd;
}

async function release(cwd, action, { absent, untrusted, versions = {} } = {}) {
  const published = [];
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    async (request) => {
      const path = decodeURIComponent(new URL(request.url).pathname);
      const name = NAMES.find((name) => path.endsWith(name));
      if (path === "/issuer") return Response.json({ value: "identity" });
      if (request.method === "PUT") published.push(await request.json());
      const isRefused = request.method === "POST"
        ? name === untrusted ||
          request.headers.get("authorization") !== "Bearer identity"
        : name === absent;
      return Response.json({ versions: name === NAMES[0] ? versions : {} }, {
        status: isRefused ? 404 : 200,
      });
    },
  );
  const address = `//127.0.0.1:${server.addr.port}/`;
  const HOME = scratch();
  Deno.writeTextFileSync(
    join(HOME, ".npmrc"),
    `registry=http:${address}\n${address}:_authToken=dummy\nupdate-notifier=false\n`,
  );
  const env = {
    HOME,
    ACTIONS_ID_TOKEN_REQUEST_URL: `http:${address}issuer`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: "dummy",
  };
  const result = await run([NODE, "npm/publish.mjs", action, "out"], {
    cwd,
    env,
  }).finally(() => server.shutdown());
  return { ...result, published };
}

it(
  "a release checks every package first, tags a prerelease, and can be run again",
  POSIX,
  async () => {
    const version = "9.0.0-rc.1";
    const cwd = await packedAt(version);

    assertEquals(await release(cwd, "check"), {
      code: 0,
      stdout: "",
      stderr: "",
      published: [],
    });
    for (
      const [fault, problem] of [["absent", "is not on npm"], [
        "untrusted",
        "does not trust",
      ]]
    ) {
      const { code, stderr } = await release(cwd, "check", {
        [fault]: NAMES.at(-1),
      });
      assertEquals(code, 1);
      assertStringIncludes(stderr, `${NAMES.at(-1)} ${problem}`);
    }

    const { code, stderr, published } = await release(cwd, "publish", {
      versions: { [version]: {} },
    });
    assertEquals(code, 0, stderr);
    assertEquals(
      published.map((
        body,
      ) => [
        body.name,
        body["dist-tags"],
        body.access,
        body.versions[version].repository.url,
      ]),
      NAMES.slice(1).map((
        name,
      ) => [
        name,
        { next: version },
        "public",
        "git+https://example.com/terminal.git",
      ]),
    );
  },
);
