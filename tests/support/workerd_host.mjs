// Runs in Node, as Miniflare must. Serves the worker given on stdin, sends it one
// request, and prints the answer.
import { createRequire } from "node:module";
import process from "node:process";
import { json } from "node:stream/consumers";

const { Miniflare } = createRequire(
  new URL("../../scripts/runtimes/", import.meta.url),
)("miniflare");
const { script, bindings, nodeCompat } = await json(process.stdin);

const miniflare = new Miniflare({
  script,
  bindings,
  modules: true,
  host: "127.0.0.1",
  // Otherwise Miniflare fetches this data from the internet.
  cf: false,
  // Node compatibility is on by default from 2026-08-04.
  compatibilityDate: "2026-12-01",
  compatibilityFlags: nodeCompat
    ? []
    : ["no_nodejs_compat", "no_nodejs_compat_v2"],
});
try {
  const response = await miniflare.dispatchFetch("http://localhost/");
  process.stdout.write(await response.text());
  process.exitCode = response.ok ? 0 : 1;
} finally {
  await miniflare.dispose();
}
