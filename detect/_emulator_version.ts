import { findMarker } from "../internal/_markers.ts";
import { type Env, text } from "../internal/_words.ts";

/** A terminal's version, from a variable or from its reply to a query. */
export function parseVersion(name: string, value: unknown): string | undefined {
  // Nix names WezTerm's releases `0-unstable-2025-01-03`.
  const raw = text(value).replace(/^0-unstable-(\d+)-(\d+)-/, "$1$2");
  const version = /^[a-z]*[(-]?(\d[\w.-]{0,63})/i.exec(raw)?.[1];
  // These pack two digits for each part: VTE's 7600 is 0.76.0.
  if (!["vte", "konsole", "zellij"].includes(name) || !Number(version)) {
    return version;
  }
  const [major, minor, patch] = version!.padStart(6, "0").match(/../g)!;
  // Konsole's are dates, as in 25.08.2.
  return `${+major}.${name === "konsole" ? minor : +minor!}.${+patch!}`;
}

/** Whether a version under VS Code's name is that of a fork, and so not VS Code's. */
export function isForkVersion(env: Env, version: string): boolean {
  const forks = [
    "CURSOR_TRACE_ID",
    "TERM_PRODUCT",
    "POSITRON",
    "ANTIGRAVITY_CLI_ALIAS",
  ];
  return version.startsWith("0.") || !!findMarker(forks, { env });
}
