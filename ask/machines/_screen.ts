// Changes what is on the screen with plain text and Backspace, which any terminal can do.

/** The characters that take no column, and those of East Asia and the emoji, which take two. */
const NO_WIDTH = /[\p{M}\p{Cf}]/u;
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\uffe0-\uffe6\u{20000}-\u{3fffd}\p{Emoji_Presentation}]/u;

/** Erases one cell. */
export const ERASE = "\b \b";

/** How many cells a text fills. A wide character that does not fit leaves one empty. */
export function widthOf(text: string, columns = Infinity): number {
  let width = 0;
  for (const char of text) {
    if (WIDE.test(char)) width += (width + 1) % columns === 0 ? 3 : 2;
    else if (!NO_WIDTH.test(char)) width++;
  }
  return width;
}

/** An accent goes with its letter. */
export function withoutLastCharacter(text: string): string {
  return text.replace(/(^|\P{M})\p{M}*$/u, "");
}

/** The characters with which both texts start. */
export function commonStart(shown: string, wanted: string): string {
  if (wanted.startsWith(shown)) return shown;
  let kept = "";
  for (const [char] of shown.matchAll(/\P{M}\p{M}*/gu)) {
    if (!wanted.startsWith(char, kept.length)) break;
    kept += char;
  }
  return kept;
}

/** Erases what differs, and writes the rest. It cannot go back to an earlier row. */
export function retype(shown: string, wanted: string): string {
  const { length } = commonStart(shown, wanted);
  return ERASE.repeat(widthOf(shown.slice(length))) + wanted.slice(length);
}
