/**
 * A drop-in for supports-color, with the names of versions 5 to 11. Like the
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
import {
  type ColorInfo,
  colorInfo,
  colorInfoOf,
  type ColorSupport,
  type ColorSupportLevel,
  type Options,
} from "./_color_rules.ts";
import { withUnlisted } from "./_real_host.ts";

export type { ColorInfo, ColorSupport, ColorSupportLevel, Options };

/** {@linkcode ColorSupport}, under its name in `@types/supports-color`. */
export type Level = Omit<ColorSupport, "level"> & { level: number };
/** {@linkcode ColorInfo}, under its name in `@types/supports-color`. */
export type SupportsColor = Level | false;

/**
 * The colours of any stream.
 *
 * @param stream The stream. Without one, the answer is for a terminal.
 * @param options Whether to obey the flags.
 * @returns The colours, or `false`.
 */
export function createSupportsColor(
  stream?: { isTTY?: boolean | undefined },
  options?: Options,
): ColorInfo {
  return colorInfo(11, stream, options);
}

/**
 * {@linkcode createSupportsColor}, under its name up to version 8.
 *
 * @param stream The stream. Without one, the answer is for a terminal.
 * @param options Whether to obey the flags.
 * @returns The colours, or `false`.
 */
export function supportsColor(
  stream?: { isTTY?: boolean | undefined },
  options?: supportsColor.Options,
): ColorInfo {
  return createSupportsColor(stream, options);
}

/** Where the later versions of `@types/supports-color` keep their types. */
export declare namespace supportsColor {
  /** The colours that a stream has. */
  export type Level = Omit<ColorSupport, "level"> & { level: number };
  /** The same, or `false` for none. */
  export type SupportsColor = Level | false;
  /** The options. `isTTY` does nothing, as in the original. */
  export type Options =
    & NonNullable<Parameters<typeof createSupportsColor>[1]>
    & { isTTY?: boolean | undefined };
}

/** The colours of stdout. */
export const stdout: ColorInfo = colorInfoOf(11, "stdout");
/** The colours of stderr. */
export const stderr: ColorInfo = colorInfoOf(11, "stderr");

/** All of the above, as one object. */
const all: {
  stdout: ColorInfo;
  stderr: ColorInfo;
  createSupportsColor: typeof createSupportsColor;
  supportsColor: typeof supportsColor;
} = withUnlisted({ stdout, stderr }, { createSupportsColor, supportsColor });
export default all;
