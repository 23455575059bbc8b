import { audience } from "../policy/mod.ts";
import { realHost } from "./_runtime.ts";

/** Whether a coding agent or a CI build runs this program. `FORCE_TTY` says that neither does. */
export function findDriver(): "agent" | "ci" | undefined {
  const { kind } = audience(realHost());
  return kind === "agent" || kind === "ci" ? kind : undefined;
}
