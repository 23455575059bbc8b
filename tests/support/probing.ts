// The probe's fixtures, in a project with the packed package.
import { copyInto, installPackage, lend } from "./package.ts";
import { type Keyboard, onQuery } from "./pty.ts";

export const { project } = await installPackage();
lend(project, ["@clack/prompts", "@inquirer/prompts"]);
copyInto(project, ["tests/fixtures", "examples"]);

export const PROBING = "tests/fixtures/probing.mjs";

export const DA1_REPLY = "\x1b[?62;c";

/** What kitty answers, in white on black. */
export const REPLY =
  `\x1b]10;rgb:ffff/ffff/ffff\x1b\\\x1b]11;rgb:0000/0000/0000\x1b\\\x1bP>|kitty(0.26.5)\x1b\\${DA1_REPLY}`;

/** Plays a terminal that answers at once. */
export function answerQueries(keyboard: Keyboard): Promise<void> {
  onQuery(
    keyboard,
    (query) => keyboard.type(query.includes("]11;?") ? REPLY : DA1_REPLY),
  );
  return Promise.resolve();
}
