/**
 * A drop-in for supports-color, which answers as `colorLevel` does. Like the
 * original, it reads the environment and the arguments when it is imported.
 *
 * @example Usage
 * ```ts
 * import supportsColor from "@roundel/terminal/compat/supports-color";
 *
 * console.log(supportsColor.stdout && supportsColor.stdout.has256);
 * ```
 *
 * @module
 */
import { currentHost, withFlags } from "../adapters/mod.ts";
import { colorLevel } from "../policy/mod.ts";
import { colorFlags } from "./_color_flags.ts";
import { hostFor } from "./_runtime.ts";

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

/**
 * The colours of any stream.
 *
 * @param stream The stream. Without one, the answer is for a terminal.
 * @param options Whether to obey the flags.
 * @returns The colours, or `false`.
 */
export function createSupportsColor(
  stream?: { isTTY?: boolean | undefined },
  { sniffFlags = true, streamIsTTY = stream?.isTTY }: Options = {},
): ColorInfo {
  const host = hostFor({ isTTY: !stream || streamIsTTY });
  const level = colorLevel(withFlags(host, sniffFlags ? colorFlags() : []));
  return level > 0 &&
    { level, hasBasic: true, has256: level >= 2, has16m: level >= 3 };
}

const { isTTY } = currentHost();

/** The colours of stdout and of stderr. */
const supportsColor: { stdout: ColorInfo; stderr: ColorInfo } = {
  stdout: createSupportsColor({ isTTY: isTTY.stdout }),
  stderr: createSupportsColor({ isTTY: isTTY.stderr }),
};
export default supportsColor;
