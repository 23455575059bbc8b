import { build, type BuildOptions, stop } from "esbuild";
import { gzipSync } from "node:zlib";

/** Bundles a module's text as a user's bundler would, resolving from `directory`. */
export async function bundle(
  contents: string,
  directory: string,
  options: BuildOptions = {},
): Promise<string> {
  try {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: directory, loader: "ts" },
      bundle: true,
      format: "esm",
      platform: "node",
      logLevel: "silent",
      ...options,
      write: false,
    });
    return outputFiles[0]!.text;
  } finally {
    await stop();
  }
}

/** Bundles these files into a folder, with what they share in chunks. */
export async function bundleSplit(
  entryPoints: string[],
  absWorkingDir: string,
  outdir: string,
): Promise<void> {
  const format = {
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
  } as const;
  await build({ entryPoints, absWorkingDir, outdir, ...format }).finally(stop);
}

/** A minified bundle, with its size in bytes. */
export async function weigh(
  contents: string,
  directory: string,
): Promise<{ text: string; minified: number; gzipped: number }> {
  const text = await bundle(contents, directory, { minify: true });
  const bytes = new TextEncoder().encode(text);
  return {
    text,
    minified: bytes.length,
    gzipped: gzipSync(bytes, { level: 9 }).length,
  };
}

/** The five packages that CLI authors combine today. */
export const FIVE_PEERS = {
  names: [
    "is-interactive",
    "is-unicode-supported",
    "ci-info",
    "@vercel/detect-agent",
    "supports-color",
  ],
  source: `
    export { default as isInteractive } from "is-interactive";
    export { default as isUnicodeSupported } from "is-unicode-supported";
    export { default as ci } from "ci-info";
    export { determineAgent } from "@vercel/detect-agent";
    export { default as supportsColor } from "supports-color";`,
};

/** What replaces those five. */
export const SIX_FUNCTIONS = `
  export { currentHost } from "@roundel/terminal/adapters";
  export { canAsk, charset, colorLevel } from "@roundel/terminal/policy";
  export { detectAgent } from "@roundel/terminal/agent";
  export { detectProvider } from "@roundel/terminal/provider";`;
