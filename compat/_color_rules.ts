// supports-color's rules. They differ from `colorLevel`'s, and its users count on them:
// a CI log has colour, and `TERM_PROGRAM` tells the depth.
import { globals } from "../internal/_globals.ts";
import { type Env, isSet, word } from "../internal/_words.ts";
import { type ColorLevel, colorLevel } from "../policy/mod.ts";
import { flaggedColor, switchedColor } from "./_color_switches.ts";
import { realHost } from "./_real_host.ts";

/** supports-color's options. */
export interface Options {
  /** Whether to obey `--color` and `--no-color`; `true` by default. */
  readonly sniffFlags?: boolean | undefined;
  /** Overrides the stream's `isTTY`. */
  readonly streamIsTTY?: boolean | undefined;
}

/** No colour, 16 colours, 256 colours, or 24-bit colour. */
export type ColorSupportLevel = 0 | 1 | 2 | 3;

/** The colours that a stream has. */
export interface ColorSupport {
  /** The level. */
  level: ColorSupportLevel;
  /** Whether it has 16 colours. */
  hasBasic: boolean;
  /** Whether it has 256. */
  has256: boolean;
  /** Whether it has 24 bits. */
  has16m: boolean;
}

/** The colours that a stream has, or `false` for none. */
export type ColorInfo = ColorSupport | false;

/** The version of the original to follow: the newest, or the last in CommonJS. */
type Major = 11 | 8;

export function colorInfo(
  major: Major,
  stream?: { isTTY?: boolean | undefined },
  { sniffFlags = true, streamIsTTY = stream?.isTTY }: Options = {},
): ColorInfo {
  const level = levelOf(major, !stream || !!streamIsTTY, sniffFlags);
  return level > 0 &&
    { level, hasBasic: true, has256: level >= 2, has16m: level >= 3 };
}

/** For these two the original asks the descriptor, and not the stream's object. */
export function colorInfoOf(
  major: Major,
  name: "stdout" | "stderr",
): ColorInfo {
  return colorInfo(major, { isTTY: realHost().isTTY[name] });
}

function levelOf(
  major: Major,
  isTTY: boolean,
  sniffFlags: boolean,
): ColorLevel {
  const { env, platform } = realHost();
  // Only a browser or an edge runtime has no platform. Chrome's console draws colours.
  if (!platform) {
    return /\bChrom(e|ium)\//.test(globals.navigator?.userAgent ?? "") ? 1 : 0;
  }

  const instruction = (sniffFlags ? flaggedColor() : undefined) ??
    switchedColor(env) ??
    (env.FORCE_COLOR === "" || undefined);
  if (instruction === false) return 0;
  if (typeof instruction === "number") return instruction;

  const force = word(env.FORCE_COLOR);
  const stated = instruction && /^\d+$/.test(force)
    ? Math.min(+force, 3) as ColorLevel
    : 0;
  // To version 8 the number is only what to fall back on.
  if (stated && major === 11) return stated;

  // Azure's log has colour, though it is no terminal.
  if (
    major === 11 && env.TF_BUILD !== undefined && env.AGENT_NAME !== undefined
  ) return 1;

  const isShown = (isTTY || instruction) && word(env.TERM) !== "dumb";
  const found = isShown
    ? Math.max(terminalLevel(env, platform), logLevel(env, major))
    : 0;
  if (found > 0) return found as ColorLevel;
  // Colour that was asked for is at least the basic one.
  return instruction ? stated || 1 : 0;
}

function terminalLevel(env: Env, platform: string): number {
  if (platform === "win32") return windowsLevel();

  const { TERM, COLORTERM, STY } = env;
  const known = colorLevel({
    env: { TERM, COLORTERM, STY },
    isTTY: { stdout: true },
  });
  // GNU screen inherits TERM_PROGRAM, and is the one that draws.
  const program = isSet(STY) ? "" : word(env.TERM_PROGRAM);
  if (program === "iterm.app") {
    return Math.max(
      known,
      /^([3-9]|\d\d)/.test(word(env.TERM_PROGRAM_VERSION)) ? 3 : 2,
    );
  }
  if (program === "apple_terminal") return Math.max(known, 2);

  const hasBasic = COLORTERM !== undefined ||
    /^(screen|tmux|xterm|rxvt|vt100|vt220)|ansi|color|cygwin|linux/.test(
      word(TERM),
    );
  if (known > 1) return known;
  return hasBasic ? 1 : 0;
}

/** The console got 256 colours and 24 bits in these builds of Windows 10. */
function windowsLevel(): number {
  const os = globals.Deno
    ? undefined
    : globals.process?.getBuiltinModule?.("node:os");
  const build = Number(os?.release().split(".")[2] ?? Infinity);
  return build >= 14_931 ? 3 : build >= 10_586 ? 2 : 1;
}

/** What the page of a CI service's log can show. */
function logLevel(env: Env, major: Major): number {
  if (/^(9\.0*[1-9]|\d\d)/.test(word(env.TEAMCITY_VERSION))) return 1;
  if (env.CI === undefined) return 0;

  const has = (...names: string[]) =>
    names.some((name) => env[name] !== undefined);
  if (has("CIRCLECI", "GITEA_ACTIONS", "GITHUB_ACTIONS")) {
    return major === 11 ? 3 : 1;
  }
  const hasBasic =
    has("APPVEYOR", "BUILDKITE", "DRONE", "GITLAB_CI", "TRAVIS") ||
    word(env.CI_NAME) === "codeship";
  return hasBasic ? 1 : 0;
}
