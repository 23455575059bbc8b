// supports-color's own types.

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
