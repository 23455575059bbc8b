// The real peers, run on an environment of our choosing. They read the global
// `process`, mostly at import, so each call loads one afresh over a fake.
import { createRequire } from "node:module";
import { ROOT } from "../../npm/manifest.mjs";
import type { Host } from "../../adapters/mod.ts";
import { bundle } from "./bundle.ts";

const require = createRequire(import.meta.url);

/**
 * Returns a function that loads a package, or a file of the checkout, for a host
 * and gives its exports.
 */
export async function loadPeer<Exports>(
  name: string,
): Promise<
  (host: Partial<Host>, args?: string[], globals?: object) => Exports
> {
  const code = await bundle(`module.exports = require("${name}")`, ROOT, {
    format: "cjs",
    define: { globalThis: "fakeGlobal" },
  });
  const evaluate = new Function(
    "module",
    "require",
    "process",
    "fakeGlobal",
    code,
  );

  return (
    { env = {}, platform = "linux", isTTY, size },
    args = [],
    globals = {},
  ) => {
    const process = {
      env,
      platform,
      argv: ["node", "main.js", ...args],
      versions: { node: "22.1.0" },
      release: { name: "node" },
      stdin: { isTTY: isTTY?.stdin },
      stdout: { isTTY: isTTY?.stdout, ...size?.("stdout") },
      stderr: { isTTY: isTTY?.stderr },
    };
    const builtins: Record<string, unknown> = {
      process,
      tty: {
        isatty: (fd: number) =>
          !![isTTY?.stdin, isTTY?.stdout, isTTY?.stderr][fd],
      },
      os: { release: () => "10.0.26100" },
    };
    const module = { exports: {} };
    evaluate(
      module,
      (id: string) => builtins[id.replace("node:", "")] ?? require(id),
      process,
      { process, ...globals },
    );
    return module.exports as Exports;
  };
}

export const ciInfo = await loadPeer<
  { id: string | null; isCI: boolean; isPR: boolean | null }
>("ci-info");

export const stdEnv = await loadPeer<{
  provider: string;
  isCI: boolean;
  isAgent: boolean;
  detectProvider(): unknown;
}>("std-env");
