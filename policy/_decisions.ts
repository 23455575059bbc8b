// The one list of decisions, and the public shapes that are filled from it.
// `explain` and /auto walk the list, and the command walks what `explain` gives.
import {
  type Agent,
  AGENT_WORDING,
  decideAgent,
} from "../detect/_agent_search.ts";
import { CI_WORDING, decideCI } from "../detect/_ci.ts";
import {
  decideContainer,
  decideSSH,
  decideWSL,
  PLACE_WORDING,
} from "../detect/_places.ts";
import { detectAgent } from "../detect/agent.ts";
import { detectEmulator, type Emulator } from "../detect/emulator.ts";
import { detectProvider, type Provider } from "../detect/provider.ts";
import type { Host } from "../internal/_host.ts";
import {
  type NoInfer,
  reasonFor,
  type Ruling,
  type Sentences,
} from "../internal/_ruling.ts";
import type { PolicySlice } from "../internal/_slices.ts";
import { checkArguments, type Request, type Stream } from "./_request.ts";
import {
  decideInteractive,
  decideUnicode,
  INTERACTIVE_WORDING,
  UNICODE_WORDING,
} from "./_root.ts";
import { ASKING_WORDING, type Audience, decideAsking } from "./audience.ts";
import { decideMotion, MOTION_WORDING } from "./can_animate.ts";
import { COPY_WORDING, decideCopy } from "./can_copy.ts";
import { decideHyperlink, HYPERLINK_WORDING } from "./can_hyperlink.ts";
import { BROWSER_WORDING, decideBrowser } from "./can_open_browser.ts";
import { decidePager, PAGER_WORDING } from "./can_page.ts";
import { decideProgress, PROGRESS_WORDING } from "./can_show_progress.ts";
import { type Charset, CHARSET_WORDING, decideCharset } from "./charset.ts";
import { COLOR_WORDING, type ColorLevel, decideColor } from "./color_level.ts";
import {
  decideImages,
  IMAGE_WORDING,
  type ImageProtocol,
} from "./image_protocol.ts";
import {
  decideNotify,
  NOTIFY_WORDING,
  type NotifyProtocol,
} from "./notify_protocol.ts";
import { decideMode, MODE_WORDING, type OutputMode } from "./output_mode.ts";
import { decideSize, type Size, SIZE_WORDING } from "./size.ts";
import { decideTheme, type Theme, THEME_WORDING } from "./theme.ts";
import type { Decision, PolicyOptions } from "./types.ts";

/** In the order of `explain`'s keys, and of the command's report. */
export const DECISIONS: Record<DecisionName, Listed> = {
  interactive: list(decideInteractive, INTERACTIVE_WORDING),
  unicode: list(decideUnicode, UNICODE_WORDING),
  canAsk: list(decideAsking, ASKING_WORDING, "term", "stderr"),
  outputMode: list(decideMode, MODE_WORDING, "stream"),
  colorLevel: list(decideColor, COLOR_WORDING, "stream"),
  charset: list(decideCharset, CHARSET_WORDING, "term"),
  canAnimate: list(decideMotion, MOTION_WORDING, "stream"),
  size: list(decideSize, SIZE_WORDING, "stream"),
  canHyperlink: list(decideHyperlink, HYPERLINK_WORDING, "stream"),
  canShowProgress: list(decideProgress, PROGRESS_WORDING, "stream"),
  imageProtocol: list(decideImages, IMAGE_WORDING, "stream"),
  notifyProtocol: list(decideNotify, NOTIFY_WORDING, "stream"),
  canCopy: list(decideCopy, COPY_WORDING, "stream"),
  theme: list(decideTheme, THEME_WORDING, "term"),
  canOpenBrowser: list(decideBrowser, BROWSER_WORDING, "term"),
  canPage: list(decidePager, PAGER_WORDING, "term"),
  isAgent: list(decideAgent, AGENT_WORDING),
  isCI: list(decideCI, CI_WORDING, "term"),
  isSSH: list(decideSSH, PLACE_WORDING),
  isWSL: list(decideWSL, PLACE_WORDING),
  isContainer: list(decideContainer, PLACE_WORDING),
};

/** These name what is there, and have no reason of their own. */
export const DETECTORS = {
  agent: detectAgent,
  provider: detectProvider,
  emulator: detectEmulator,
};

export type DecisionName = Exclude<keyof Explanation, keyof typeof DETECTORS>;

export interface Listed {
  /** Where /auto has it: on `term`, on each of its streams, or nowhere. */
  on: "term" | "stream" | undefined;
  value(host: PolicySlice, options?: PolicyOptions): unknown;
  explain(host: PolicySlice, options?: PolicyOptions): Decision<unknown>;
}

function list<Ruled extends Ruling>(
  decide: (host: PolicySlice, request: Request) => Ruled,
  wording: NoInfer<Sentences<Ruled>>,
  on?: Listed["on"],
  defaultStream?: Stream,
): Listed {
  const rule = (host: PolicySlice, options?: PolicyOptions) =>
    decide(host, checkArguments(host, options, defaultStream));
  return {
    on,
    value: (host, options) => rule(host, options).value,
    explain(host, options) {
      const ruled = rule(host, options);
      const reason = reasonFor(ruled, wording, host);
      return { value: ruled.value ?? null, reason };
    },
  };
}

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
  /** The terminal's size. */
  size: Decision<Size>;
  /** Whether links will be drawn. */
  canHyperlink: Decision<boolean>;
  /** Whether the terminal shows a progress bar of its own. */
  canShowProgress: Decision<boolean>;
  /** How to draw an image, or `null` if there is no way. */
  imageProtocol: Decision<ImageProtocol | null>;
  /** How to raise a notification, or `null` if there is no way. */
  notifyProtocol: Decision<NotifyProtocol | null>;
  /** Whether the clipboard can be written. */
  canCopy: Decision<boolean>;
  /** The background, or `null` if it is not known. */
  theme: Decision<Theme | null>;
  /** Whether a browser can be opened. */
  canOpenBrowser: Decision<boolean>;
  /** Whether to send long output through a pager. */
  canPage: Decision<boolean>;
  /** Whether a coding agent's variable is set. */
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
  /** The terminal, if it is known. */
  emulator: Emulator | null;
}

/** The answers about one stream. Each is what the function of its name returns. */
export interface StreamAnswers {
  /** Whether the stream is a terminal. */
  readonly isTTY: boolean;
  /** How to present output. */
  readonly outputMode: OutputMode;
  /** How much colour to use. */
  readonly colorLevel: ColorLevel;
  /** Whether the output may move. */
  readonly canAnimate: boolean;
  /** Whether links will be drawn. */
  readonly canHyperlink: boolean;
  /** Whether the terminal shows a progress bar of its own. */
  readonly canShowProgress: boolean;
  /** How to draw an image, if there is a way. */
  readonly imageProtocol: ImageProtocol | undefined;
  /** How to raise a notification, if there is a way. */
  readonly notifyProtocol: NotifyProtocol | undefined;
  /** Whether the clipboard can be written. */
  readonly canCopy: boolean;
  /** The terminal's size, as it is now. */
  readonly size: Size;
  /** The reason for an answer, on this stream. */
  why(key: keyof Explanation | "audience"): string;
}

/** What `terminal()` returns. Each answer is what the function of its name returns. */
export interface Answers {
  /** Whether a question on stderr will reach a person. */
  readonly canAsk: boolean;
  /** Who is there: a person, a coding agent, CI or a script. It takes a probe's findings into account. */
  readonly audience: Audience;
  /** Whether this is a CI build. */
  readonly isCI: boolean;
  /** The coding agent that a variable names. The variable may only be inherited, so decide by `audience`. */
  readonly agent: Agent | undefined;
  /** The CI service or hosting platform, if there is one. */
  readonly provider: Provider | undefined;
  /** The terminal, if it is known. */
  readonly emulator: Emulator | undefined;
  /** Which symbols to draw with. */
  readonly charset: Charset;
  /** The background, if it is known. */
  readonly theme: Theme | undefined;
  /** Whether a browser can be opened. */
  readonly canOpenBrowser: boolean;
  /** Whether to send long output through a pager. */
  readonly canPage: boolean;
  /** The answers about stdout. */
  readonly stdout: StreamAnswers;
  /** The answers about stderr. */
  readonly stderr: StreamAnswers;
  /** The host with the flags applied, for the package's other functions. */
  readonly host: Host;
  /** The changes to an environment that make other programs obey. */
  childEnv(): Record<string, string | undefined>;
  /** The reason for an answer. */
  why(key: keyof Explanation | "audience"): string;
}
