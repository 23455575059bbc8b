// Brings the generated files up to date.
import { join } from "node:path";
import { ROOT } from "../npm/manifest.mjs";
import { generatedFiles } from "./_generated.ts";

for (const [path, text] of generatedFiles()) {
  Deno.writeTextFileSync(join(ROOT, path), text);
}
