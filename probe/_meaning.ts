// What the text of a reply says.
import { parseVersion } from "../detect/_emulator_version.ts";
import { tame } from "../internal/_words.ts";
import type { Replies } from "./_replies.ts";

/** Libraries that answer in their own name, which says less than the variables. */
const LIBRARIES = ["xterm.js", "libvterm"];

/** Reads `name(version)` or `name version`. */
export function emulatorOf(
  { identity = "" }: Pick<Replies, "identity">,
): { name: string; version?: string } | undefined {
  const [first = "", second] = identity.split(/[ (]/, 2);
  const name = tame(first).toLowerCase();
  if (!name || LIBRARIES.includes(name)) return undefined;
  const version = parseVersion(name, second);
  return { name, ...version && { version } };
}

/** Dark is a background darker than the text, or than mid-grey if that is unknown. */
export function themeOf(
  replies: Pick<Replies, "foreground" | "background">,
  inTmux: boolean,
): "light" | "dark" | undefined {
  const background = brightness(replies.background);
  // tmux says pure white when it does not know.
  if (background === undefined || (inTmux && background === 1)) {
    return undefined;
  }
  const text = brightness(replies.foreground) ?? background;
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
