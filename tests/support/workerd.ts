import { join } from "node:path";
import { ROOT } from "../../npm/manifest.mjs";
import { bundle } from "./bundle.ts";
import { NODE, output } from "./run.ts";

/**
 * Bundles a worker in `project`, serves it with real workerd on loopback, and
 * returns the body of its answer to one request.
 */
export async function fetchFromWorker(
  source: string,
  project: string,
  options: { nodeCompat: boolean; bindings?: object },
): Promise<string> {
  const script = await bundle(source, project, { platform: "browser" });
  return await output([NODE, join(ROOT, "tests/support/workerd_host.mjs")], {
    input: JSON.stringify({ script, ...options }),
    cwd: project,
  });
}
