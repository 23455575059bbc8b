import {
  AGENT_WORDING,
  decideAgent,
  findAgents,
} from "../detect/_agent_search.ts";
import { CI_WORDING, decideCI } from "../detect/_ci.ts";
import { PLACE_WORDING } from "../detect/_places.ts";
import { findProviders } from "../detect/_provider_search.ts";
import type { Agent } from "../detect/agent.ts";
import { detectEmulator, type Emulator } from "../detect/emulator.ts";
import type { Provider } from "../detect/provider.ts";
import { reasonFor, type Ruling, type Sentences } from "../internal/_ruling.ts";
import type { Glyphs } from "../terminal.ts";
import { checkArguments } from "./_arguments.ts";
import { decideDriver } from "./_driver.ts";
import {
  decideInteractive,
  decideUnicode,
  INTERACTIVE_WORDING,
  UNICODE_WORDING,
} from "./_root.ts";
import { AUDIENCE_WORDING, decideAudience } from "./audience.ts";
import { decideMotion, MOTION_WORDING } from "./can_animate.ts";
import { decideHyperlink, HYPERLINK_WORDING } from "./can_hyperlink.ts";
import {
  BROWSER_WORDING,
  decideBrowser,
  decidePlaces,
} from "./can_open_browser.ts";
import { type Charset, CHARSET_WORDING, decideCharset } from "./charset.ts";
import { COLOR_WORDING, type ColorLevel, decideColor } from "./color_level.ts";
import { decideMode, MODE_WORDING, type OutputMode } from "./output_mode.ts";
import { decideSize, type Size, SIZE_WORDING } from "./size.ts";
import { decideTheme, type Theme, THEME_WORDING } from "./theme.ts";
import type { Decision, PolicyOptions, PolicySlice } from "./types.ts";

/** Every answer with its reason. Safe for `JSON.stringify`, and to share. */
export interface Explanation {
  /** Whether anybody is there to type, by the root entry's rule. */
  interactive: Decision<boolean>;
  /** Whether the terminal can draw Unicode, by the root entry's rule. */
  unicode: Decision<boolean>;
  /** Whether a question will reach a person. */
  canAsk: Decision<boolean>;
  /** How to present output. */
  outputMode: Decision<OutputMode>;
  /** How much colour to use. */
  colorLevel: Decision<ColorLevel>;
  /** Which symbols to draw with. */
  charset: Decision<Charset>;
  /** Whether the output may move. */
  canAnimate: Decision<boolean>;
  /** The room to draw in. */
  size: Decision<Size>;
  /** Whether links will be drawn. */
  canHyperlink: Decision<boolean>;
  /** The background, or `null` if nothing tells. */
  theme: Decision<Theme | null>;
  /** Whether a browser can be opened. */
  canOpenBrowser: Decision<boolean>;
  /** Whether a coding agent's marker shows. */
  isAgent: Decision<boolean>;
  /** Whether this is a CI build. */
  isCI: Decision<boolean>;
  /** Whether this is an ssh session. */
  isSSH: Decision<boolean>;
  /** Whether this is WSL. */
  isWSL: Decision<boolean>;
  /** Whether this is a container. */
  isContainer: Decision<boolean>;
  /** The coding agent, if there is one. */
  agent: Agent | null;
  /** The CI service or hosting platform, if there is one. */
  provider: Provider | null;
  /** The terminal, if anything names it. */
  emulator: Emulator | null;
}

/**
 * Every answer, with its reason. Each comes from the code that the function of
 * the same name runs, so the two cannot disagree. Reasons name variables and
 * never quote them.
 *
 * @example Tell the user why there was no prompt
 * ```ts
 * import { explain } from "@roundel/terminal/policy";
 * import { assertEquals } from "@std/assert";
 *
 * const host = { env: { CI: "true" }, isTTY: { stdin: true, stderr: true } };
 * assertEquals(explain(host).canAsk, {
 *   value: false,
 *   reason: "CI shows a CI build; unset CI if a person is there.",
 * });
 * ```
 *
 * @param host The environment, the platform and the streams.
 * @param options Passed to each decision, which keeps its own default stream.
 * @returns The answers.
 * @throws {TypeError} If an option is wrong.
 */
export function explain(
  host: PolicySlice & Glyphs,
  options?: PolicyOptions,
): Explanation {
  const asking = checkArguments(host, options, "stderr");
  const writing = checkArguments(host, options);

  const agents = findAgents(host);
  const providers = findProviders(host);
  const emulator = detectEmulator(host);
  const places = decidePlaces(host, decideCI(host, providers));
  const driver = decideDriver(host, { agents, providers });
  const mode = decideMode(host, writing, driver);

  const say = <Ruled extends Ruling>(
    ruled: Ruled,
    wording: NoInfer<Sentences<Ruled>>,
  ): Decision<Ruled["value"]> => ({
    value: ruled.value,
    reason: reasonFor(ruled, wording, host),
  });
  const who = say(decideAudience(host, asking, driver), AUDIENCE_WORDING);

  return {
    interactive: say(decideInteractive(host), INTERACTIVE_WORDING),
    unicode: say(decideUnicode(host), UNICODE_WORDING),
    canAsk: { value: who.value === "person", reason: who.reason },
    outputMode: say(mode, MODE_WORDING),
    colorLevel: say(decideColor(host, writing), COLOR_WORDING),
    charset: say(decideCharset(host), CHARSET_WORDING),
    canAnimate: say(decideMotion(host, mode), MOTION_WORDING),
    size: say(decideSize(host, writing), SIZE_WORDING),
    canHyperlink: say(decideHyperlink(host, mode, emulator), HYPERLINK_WORDING),
    theme: say(decideTheme(host), THEME_WORDING),
    canOpenBrowser: say(decideBrowser(host, places), BROWSER_WORDING),
    isAgent: say(decideAgent(agents), AGENT_WORDING),
    isCI: say(places.ci, CI_WORDING),
    isSSH: say(places.ssh, PLACE_WORDING),
    isWSL: say(places.wsl, PLACE_WORDING),
    isContainer: say(places.container, PLACE_WORDING),
    agent: agents[0] ?? null,
    provider: providers[0] ?? null,
    emulator: emulator ?? null,
  };
}
