// Accepts the built package's public names and types as the new snapshot. Read
// the diff: a program written against the old ones has to keep working.
import { join } from "node:path";
import { DIST, ROOT } from "../npm/manifest.mjs";
import { describeApi } from "./_api.ts";

Deno.writeTextFileSync(join(ROOT, "tests/data/api.txt"), describeApi(DIST));
