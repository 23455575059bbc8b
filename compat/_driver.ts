import type { Host } from "../adapters/mod.ts";
import { audience } from "../policy/mod.ts";

/** Whether a coding agent or a CI build runs this program. `FORCE_TTY` says that neither does. */
export function findDriver(host: Host): "agent" | "ci" | undefined {
  const { kind } = audience(host);
  return kind === "agent" || kind === "ci" ? kind : undefined;
}
