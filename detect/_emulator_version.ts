import { findMarker } from "../internal/_markers.ts";
import { type Env, tame, text } from "../internal/_words.ts";

/** A terminal's version, from a variable or from its reply to a query. */
export function parseVersion(name: string, value: unknown): string | undefined {
  const raw = text(value).slice(0, 256);
  // Nix names WezTerm's releases `0-unstable-2025-01-03`.
  const date = /^0-unstable-(\d{4})-(\d\d)-(\d\d)/.exec(raw);
  if (date) return date.slice(1).join("");

  const version = /^(?:[a-z]+[(-]?)?(\d[\w.-]*)/i.exec(raw)?.[1];
  if (!version || !/^\d{3,6}$/.test(version)) return version && tame(version);

  // These pack two digits for each part: VTE's 7600 is 0.76.0.
  const parts = version.padStart(6, "0").match(/../g)!;
  if (name === "vte" || name === "zellij") return parts.map(Number).join(".");
  return name === "konsole" ? `${parts[0]}.${parts[1]}.${+parts[2]!}` : version;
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
