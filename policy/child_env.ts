import type { PolicySlice } from "../internal/_slices.ts";
import { changed, type Env, isSet, text } from "../internal/_words.ts";
import { findNoInput } from "./_no_input.ts";
import { checkArguments } from "./_request.ts";
import { findScreenReader } from "./_screen_reader.ts";
import { colorSwitches, readerSwitches } from "./_switches.ts";
import { decideAskingOnTerminal } from "./audience.ts";
import { canAnimate } from "./can_animate.ts";
import { decideTheme } from "./theme.ts";

/**
 * The changes to an environment that make other programs, such as git, gh and npm,
 * obey the user's choices. They turn off colour, prompts, editors, pagers and spinners
 * where those are unwelcome, and pass on what a probe learnt. For a person who has set
 * nothing there are none. They never answer "yes" for the user.
 *
 * @example `--no-pager` reaches git
 * ```ts
 * import { withFlags } from "@roundel/terminal/adapters";
 * import { childEnv } from "@roundel/terminal/policy";
 * import { fakeHost } from "@roundel/terminal/testing";
 * import { assertEquals } from "@std/assert";
 *
 * const host = withFlags(fakeHost("person"), ["--no-pager"]);
 * assertEquals(childEnv(host).GIT_PAGER, "cat");
 * ```
 *
 * @param host The environment, the streams and the choices.
 * @returns The changes, for `{ ...env, ...childEnv(host) }`. `undefined` removes a
 * variable.
 */
export function childEnv(
  host: PolicySlice,
): Record<string, string | undefined> {
  checkArguments(host);
  const { choices } = host;
  const color = colorSwitches(host);
  const isUnasked = !decideAskingOnTerminal(host).value;
  return {
    ...color,
    ...color.NO_COLOR && gitWithoutColor(host),
    ...isUnasked && { GIT_TERMINAL_PROMPT: "0", GH_PROMPT_DISABLED: "1" },
    ...isUnasked && isKnownUnset(host, "GIT_EDITOR") && { GIT_EDITOR: "false" },
    ...(isUnasked || choices?.pager === false) &&
      { PAGER: "cat", GIT_PAGER: "cat", GH_PAGER: "cat" },
    // NONINTERACTIVE would not do: Homebrew's scripts take it for "yes".
    ...findNoInput(host) && { ROUNDEL_NO_INPUT: "1", FORCE_TTY: undefined },
    ...!mayMove(host) &&
      {
        REDUCED_MOTION: "1",
        npm_config_progress: "false",
        GH_SPINNER_DISABLED: "1",
      },
    ...readerSwitches(host),
    ...findScreenReader(host) && { GH_ACCESSIBLE_PROMPTER: "1" },
    ...learnt(host),
  };
}

/** What the probe heard, which a child then need not ask. A user's own theme stays. */
function learnt(host: PolicySlice): Env {
  const { probed } = host;
  const { value, rule } = decideTheme(host);
  return {
    ...probed?.abilities?.includes("truecolor") && { COLORTERM: "truecolor" },
    ...rule === "probed" && { CLITHEME: value },
  };
}

function isKnownUnset({ env, canRead }: PolicySlice, name: string): boolean {
  return !isSet(env[name]) && canRead?.(name) !== false;
}

/** Each of the others wins over `color.ui`, where the user has set it. */
const GIT_COLORS = [
  ...["ui", "advice", "branch", "diff", "grep", "interactive", "push"],
  ...["remote", "showBranch", "status", "transport"],
];

/** git ignores NO_COLOR. It takes settings from a numbered list, whose last one wins. */
function gitWithoutColor({ env, canRead }: PolicySlice): Env {
  const count = Number(text(env.GIT_CONFIG_COUNT));
  // A list that cannot be read must not be overwritten.
  if (
    canRead?.("GIT_CONFIG_COUNT") === false || !Number.isSafeInteger(count) ||
    count < 0
  ) return {};

  const entriesFrom = (first: number) =>
    GIT_COLORS.flatMap((name, index) => [
      [`GIT_CONFIG_KEY_${first + index}`, `color.${name}`],
      [`GIT_CONFIG_VALUE_${first + index}`, "never"],
    ]);
  const previous = count - GIT_COLORS.length;
  const isThere = previous >= 0 &&
    entriesFrom(previous).every(([name, value]) => env[name!] === value);
  return isThere ? {} : {
    GIT_CONFIG_COUNT: `${count + GIT_COLORS.length}`,
    ...Object.fromEntries(entriesFrom(count)),
  };
}

/** Whether motion is welcome, pipes apart: a child sees its own streams. */
function mayMove(host: PolicySlice): boolean {
  const { env, isTTY } = host;
  return canAnimate({
    ...host,
    // The child will not have FORCE_TTY to hide an agent behind.
    env: findNoInput(host) ? changed(env, { FORCE_TTY: undefined }) : env,
    isTTY: { ...isTTY, stdout: true },
    // With no terminal at all, as under cron, a missing TERM says nothing.
    platform: isTTY.stdout || isTTY.stderr ? host.platform : undefined,
  });
}
