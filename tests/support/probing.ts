// The probe's fixtures, in a project with the packed package.
import { assertMatch, assertNotMatch } from "@std/assert";
import { WITHOUT_PENDIN } from "./modes.mjs";
import { copyInto, installPackage, lend } from "./package.ts";
import { inTerminal, type Keyboard, onQuery, printed } from "./pty.ts";
import { CONSUMERS } from "./registry.ts";

export const { project } = await installPackage();
lend(project, ["@clack/prompts", "@inquirer/prompts", "ora"]);
lend(project, ["enquirer", "ink", "prompts", "react"], CONSUMERS);
copyInto(project, ["tests/fixtures", "examples"]);

export const PROBING = "tests/fixtures/probing.mjs";

const DA1_REPLY = "\x1b[?62;c";

/** What kitty answers to a round of queries, in white on black. */
function replyTo(query: string): string {
  const colors =
    "\x1b]10;rgb:ffff/ffff/ffff\x1b\\\x1b]11;rgb:0000/0000/0000\x1b\\";
  return (query.includes("]11;?") ? colors : "") +
    (query.includes("[>q") ? "\x1bP>|kitty(0.26.5)\x1b\\" : "") + DA1_REPLY;
}

/** Plays a terminal that answers at once. */
export function answerQueries(keyboard: Keyboard): Promise<void> {
  onQuery(keyboard, (query) => keyboard.type(replyTo(query)));
  return Promise.resolve();
}

/** The far side of the terminal. `kill` signals the fixture, once it has shown its pid. */
export type FarSide = Keyboard & { kill(signal: Deno.Signal): void };

export interface Scene {
  /** For bash, where "$@" is the command. */
  script?: string;
  env?: Record<string, string>;
  /** The round trip to the terminal, in milliseconds. */
  link?: number;
  /** Called for each round of queries, with what kitty would answer. */
  respond?(far: FarSide & { reply: string; round: number }): unknown;
  /** The person. */
  act?(far: FarSide): unknown;
}

/** A terminal that answers at once. */
export const reply: NonNullable<Scene["respond"]> = ({ type, reply }) =>
  type(reply);

/**
 * Runs a command in a shell. Afterwards the terminal's mode must be as before, and
 * the shell's next read must get only what is typed for it.
 */
export async function scene(
  command: string[],
  { script = `"$@"`, env = {}, link, respond, act }: Scene,
) {
  const { screen, pasteModes } = await inTerminal([
    "bash",
    "-c",
    `trap 'echo interrupted' INT; modes() { stty -a | sed 1d | ${WITHOUT_PENDIN}; }
     mode=$(modes); ${script}; echo "exit $?."
     [ "$mode" = "$(modes)" ] && echo restored; echo next?; IFS= read -r line; echo "got $line."`,
    "bash",
    ...command,
  ], {
    cwd: project,
    env,
    link,
    async act(keyboard) {
      let [shown, round] = ["", 0];
      keyboard.watch((text) => shown += text);
      const kill = (signal: Deno.Signal) =>
        Deno.kill(+/pid (\d+)\./.exec(shown)![1]!, signal);
      const far = { ...keyboard, kill };
      onQuery(
        keyboard,
        (query) => respond?.({ ...far, reply: replyTo(query), round: ++round }),
      );
      await act?.(far);
      await keyboard.waitFor("next?");
      await keyboard.type("mine\r");
    },
  });
  assertMatch(screen, /restored\nnext\?\nmine\ngot mine\.\n$/);
  const code = +/exit (\d+)\./.exec(screen)![1]!;
  // Nothing can be done at SIGKILL.
  if (code !== 137) assertNotMatch(pasteModes, /h$/);
  return {
    screen,
    pasteModes,
    values: printed(screen),
    queries: screen.split("\x1b[c").length - 1,
    code,
    /** Whether the shell, which is in the same process group, got SIGINT. */
    interrupted: screen.includes("interrupted"),
  };
}
