// The line: what was typed since the last Enter. `confirm`, `choose` and the wait for Space
// judge it as a whole, so the `y` in `yarn` or at the end of `apt upgrade -y` is no answer.
import {
  BACKSPACES,
  CTRL_U,
  ENTER,
  isCancel,
  isControl,
  PASTED,
  UNKNOWN,
} from "../../parsers/_keys.ts";
import { ENTER_MS, MOST_KEYS, REPEATED_ENTER_MS } from "./_machine.ts";
import { withoutLastCharacter } from "./_screen.ts";

export interface Line {
  /** An Enter that more keys have followed is a line feed in it. */
  typed: string;
  /** Whether its last key was Enter, or else Esc or Ctrl+D. */
  closedBy?: "enter" | "cancel" | undefined;
  /** Whether it had Esc or Ctrl+D, which cannot be erased. */
  isCancelled?: boolean;
  /** The terminal has marked a part as pasted, or more has followed its Enter at once. */
  paste?: "marked" | "lines";
  lastKeyAt: number;
}

export const NEW_LINE: Line = { typed: "", lastKeyAt: 0 };

export function withKey<L extends Line>(line: L, key: string, time: number): L {
  if (key === PASTED) return { ...line, paste: line.paste ?? "marked" };
  const cancels = isCancel(key);
  const goesOn = line.closedBy === "enter";
  const lineFeed = goesOn && line.typed.length < MOST_KEYS ? "\n" : "";
  return {
    ...line,
    ...goesOn && { paste: "lines" },
    ...cancels && { isCancelled: true },
    typed: edited(line.typed + lineFeed, key),
    closedBy: cancels ? "cancel" : key === ENTER ? "enter" : undefined,
    lastKeyAt: time,
  };
}

function edited(typed: string, key: string): string {
  if (key === ENTER) return typed;
  if (key === CTRL_U) return "";
  if (BACKSPACES.includes(key)) return withoutLastCharacter(typed);
  // A line this long is no answer, so a flood of keys need not be kept.
  if (typed.length >= MOST_KEYS) return typed.slice(0, MOST_KEYS) + UNKNOWN;
  return typed + (isControl(key) ? UNKNOWN : key);
}

/** Whether all that was typed has been erased again, so that there is no line. */
export function isErased({ typed, closedBy, isCancelled }: Line): boolean {
  return !typed && !closedBy && !isCancelled;
}

/** Whether the line has ended at its Enter, after this long with no key. */
export function hasEndedAtEnter(line: Line, quiet: number): boolean {
  const mayGoOn = line.paste || !line.typed;
  return line.closedBy === "enter" &&
    quiet >= (mayGoOn ? REPEATED_ENTER_MS : ENTER_MS);
}
