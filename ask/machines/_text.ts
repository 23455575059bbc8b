// What a line means to `text`, which takes any line that a person ends with Enter.
import { ENTER, ESC, PASTED } from "../../parsers/_keys.ts";
import {
  type Attempt,
  CTRL_D,
  ERASING_KEYS,
  isControl,
  PAUSE_MS,
  REPEATED_ENTER_MS,
  withKey,
} from "./_choice_line.ts";
import type { Answer, Question } from "./_wording.ts";

/** Whether a key means the same to the line, whoever edits it. */
export function isOwnKey(line: Attempt | undefined, key: string): boolean {
  return [ENTER, ESC, PASTED].includes(key) || (key === CTRL_D && !line?.typed);
}

/** readline acts on the other control keys. Without it, only Backspace and Ctrl+U do. */
export function withText(
  { echo }: Question,
  line: Attempt,
  key: string,
  time: number,
): Attempt {
  const counts = !isControl(key) || isOwnKey(line, key) ||
    (echo !== "readline" && ERASING_KEYS.includes(key));
  const next = counts ? withKey(line, key, time) : { ...line, lastKeyAt: time };
  return next.closedBy === "cancel" ? { ...next, typed: line.typed } : next;
}

/** The answer of a line that is not cancelled. */
export function answerOfText(
  { preset }: Question,
  { typed, closedBy, paste, isEarly }: Attempt,
): Answer | undefined {
  if (isEarly || closedBy !== "enter" || paste === "lines") return undefined;
  if (typed) return { spellings: [], word: "", value: typed };
  return paste ? undefined : preset;
}

export function echoOfText({ echo }: Question, line: Attempt): string {
  // Emacs's shell has shown the line already, and sends it with its Enter.
  const isShown = echo === "plain" ||
    (echo === "dumb" && line.arrival !== "whole");
  return isShown && !line.isEarly && line.paste !== "lines"
    ? line.typed.replaceAll("\t", " ")
    : "";
}

/** Only a line that can be no answer ends without its Enter. */
export function hasTextEnded(line: Attempt, quiet: number): boolean {
  if (line.closedBy === "enter") return quiet >= REPEATED_ENTER_MS;
  const isLost = line.isEarly || line.isCancelled || line.paste === "lines";
  return !!isLost && quiet >= PAUSE_MS;
}
