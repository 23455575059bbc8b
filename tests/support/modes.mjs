// Compares a terminal's modes. macOS and the BSDs set PENDIN on leaving raw mode,
// until the next read, so that flag is left out.

const PENDIN = 0x20000000;

/** From the flags of one of Bun's terminals. */
export const modes = ({ inputFlags, outputFlags, localFlags }) =>
  `${inputFlags} ${outputFlags} ${localFlags & ~PENDIN}`;

/** A filter for the shell, for what `stty -a` prints. */
export const WITHOUT_PENDIN = `tr -s ' \\t' '\\n' | grep -v pendin`;
