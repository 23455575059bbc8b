/**
 * A drop-in for supports-hyperlinks, which answers as `canHyperlink` does. Like
 * the original, it reads the environment and the arguments when it is imported.
 *
 * @example Usage
 * ```ts
 * import supportsHyperlinks from "@roundel/terminal/compat/supports-hyperlinks";
 *
 * console.log(supportsHyperlinks.stdout);
 * ```
 *
 * @module
 */
import { currentHost, type Host, withFlags } from "../adapters/mod.ts";
import { canHyperlink } from "../policy/mod.ts";
import { colorFlags } from "./_color_flags.ts";
import { findFlag, hostFor } from "./_runtime.ts";

/** The original's flags come first. It takes `--no-color` for a refusal too. */
function answer(host: Host, stream: "stdout" | "stderr"): boolean {
  if (
    findFlag(
      "--no-hyperlink",
      "--no-hyperlinks",
      "--hyperlink=false",
      "--hyperlink=never",
    )
  ) return false;
  if (findFlag("--hyperlink=true", "--hyperlink=always")) return true;
  return withFlags(host, colorFlags()).choices?.color !== "never" &&
    canHyperlink(host, { stream });
}

/**
 * Whether any stream draws links.
 *
 * @param stream The stream. Without one, the answer is for a terminal.
 * @returns `true` if links are welcome on it.
 */
export function createSupportsHyperlinks(
  stream?: { isTTY?: boolean | undefined },
): boolean {
  return answer(hostFor(stream ?? { isTTY: true }), "stdout");
}

const host = currentHost();

/** Whether stdout and stderr draw links. */
const supportsHyperlinks: { stdout: boolean; stderr: boolean } = {
  stdout: answer(host, "stdout"),
  stderr: answer(host, "stderr"),
};
export default supportsHyperlinks;
