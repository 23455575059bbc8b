// What the replies about the two colours say.
import type { Replies } from "../../parsers/_replies.ts";

/** Dark is a background darker than the text, or than mid-grey if that is unknown. */
export function themeOf(
  replies: Pick<Replies, "text" | "background">,
): "light" | "dark" | undefined {
  const background = brightness(replies.background);
  if (background === undefined) return undefined;
  const text = brightness(replies.text) ?? background;
  return background < (text === background ? 0.5 : text) ? "dark" : "light";
}

/** From 0 to 1, by the weights of Rec. 709. */
function brightness(color = ""): number | undefined {
  const [red, green, blue] = channels(color);
  if (red === undefined) return undefined;
  return (2126 * red + 7152 * green! + 722 * blue!) / 10_000;
}

/** X11's two forms. In `rgb:` each part is scaled; after `#` it is the high bits. */
function channels(color: string): number[] {
  if (/^rgba?:[\da-f]{1,4}(\/[\da-f]{1,4}){2,3}$/i.test(color)) {
    return color.split(/[:/]/).slice(1)
      .map((hex) => Number(`0x${hex}`) / (16 ** hex.length - 1));
  }
  if (!/^#([\da-f]{3}){1,4}$/i.test(color)) return [];
  const width = (color.length - 1) / 3;
  return [0, 1, 2].map((index) => {
    const start = 1 + index * width;
    return Number(`0x${color.slice(start, start + width)}`) / 16 ** width;
  });
}
