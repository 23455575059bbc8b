/**
 * The decisions as pure functions: whether to ask, how to present output, what the terminal can do,
 * and whether colour, Unicode, motion, a pager and a browser are welcome.
 * {@linkcode explain} gives the reason for each.
 *
 * @example Refuse with a reason instead of hanging
 * ```ts
 * import { currentHost } from "@roundel/terminal/adapters";
 * import { canAsk, explain } from "@roundel/terminal/policy";
 *
 * const host = currentHost();
 * if (!canAsk(host)) console.error(explain(host).canAsk.reason);
 * ```
 *
 * @module
 */
export type { PolicySlice } from "../internal/_slices.ts";
export type { Explanation } from "./_decisions.ts";
export { type Audience, audience, canAsk } from "./audience.ts";
export { canAnimate } from "./can_animate.ts";
export { canCopy } from "./can_copy.ts";
export { canHyperlink } from "./can_hyperlink.ts";
export { canOpenBrowser } from "./can_open_browser.ts";
export { canPage } from "./can_page.ts";
export { canShowProgress } from "./can_show_progress.ts";
export { type Charset, charset } from "./charset.ts";
export { childEnv } from "./child_env.ts";
export { type ColorLevel, colorLevel } from "./color_level.ts";
export { explain } from "./explain.ts";
export { type ImageProtocol, imageProtocol } from "./image_protocol.ts";
export { isMinimal } from "./is_minimal.ts";
export { type NotifyProtocol, notifyProtocol } from "./notify_protocol.ts";
export { type OutputMode, outputMode } from "./output_mode.ts";
export { type Size, size } from "./size.ts";
export { type Theme, theme } from "./theme.ts";
export type { Decision, PolicyOptions } from "./types.ts";
