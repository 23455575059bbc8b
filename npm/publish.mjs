// @ts-check
// `node npm/publish.mjs check|publish FOLDER`, on the tarballs that pack.mjs made.
// `check` fails unless npm trusts this workflow with every package. Both skip a
// version that is out already, so a release that broke off can be run again.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { METADATA, PACKAGES } from "./manifest.mjs";

const [action, folder] = process.argv.slice(2);
if (!folder || (action !== "check" && action !== "publish")) {
  throw new Error("Usage: node npm/publish.mjs check|publish FOLDER");
}
const registry = new URL(
  `${execFileSync("npm", ["config", "get", "registry"])}`.trim(),
);

/** @param {string | URL} url @param {string} token */
const fetchAs = (url, token, method = "GET") =>
  fetch(url, { method, headers: { authorization: `Bearer ${token}` } });

/** Trades the workflow's identity for a token, as `npm publish` will. @param {string} name */
async function isTrusted(name) {
  const {
    ACTIONS_ID_TOKEN_REQUEST_URL: issuer,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: secret,
  } = process.env;
  if (!issuer || !secret) {
    throw new Error(
      "Cannot check trust: the job needs the id-token permission",
    );
  }
  const request = new URL(issuer);
  request.searchParams.set("audience", `npm:${registry.hostname}`);
  const { value } = await (await fetchAs(request, secret)).json();
  const exchange = new URL(
    `/-/npm/v1/oidc/token/exchange/package/${name.replace("/", "%2f")}`,
    registry,
  );
  return (await fetchAs(exchange, value, "POST")).ok;
}

for (const { name, tarball } of PACKAGES) {
  const file = resolve(folder, tarball);
  if (!existsSync(file)) throw new Error(`Cannot find ${file}`);

  const listing = await fetch(new URL(name.replace("/", "%2f"), registry));
  if (listing.ok && (await listing.json()).versions?.[METADATA.version]) {
    console.log(`${name}@${METADATA.version} is published already`);
  } else if (action === "publish") {
    // npm takes a prerelease only with a tag.
    const tag = METADATA.version.includes("-") ? "next" : "latest";
    execFileSync("npm", ["publish", file, "--access=public", `--tag=${tag}`], {
      stdio: "inherit",
    });
  } else if (!listing.ok || !await isTrusted(name)) {
    const problem = listing.ok
      ? "does not trust this workflow"
      : `is not on npm (${listing.status})`;
    console.error(
      `${name} ${problem}: see "The first release" in CONTRIBUTING.md`,
    );
    process.exitCode = 1;
  }
}
