// What a line means to a question: which answer it gives, how it is shown, and when it ends.
import { hasEndedAtEnter, type Line, withKey } from "./_line.ts";
import { ENTER } from "../../parsers/_keys.ts";
import { MOST_KEYS, PAUSE_MS } from "./_machine.ts";
import type { Answer, ChoiceQuestion } from "./_wording.ts";

/** A line, and what a question knows of how it came. */
export interface Attempt extends Line {
  /** It began before the question could be read, and so may only deny. */
  isEarly: boolean;
  /** The first key of the one answer that it may give, as after a missed answer. */
  only?: string | undefined;
  /** All of it came in one read with its Enter, or all of it was waiting. */
  arrival: "keys" | "whole" | "waiting";
  newKeyAt: number;
}

/**
 * A line that is no answer is spoiled. It may be a command for the shell, so it lasts
 * through a typist's pauses: until this long after its last new key.
 */
const SPOILED_MS = 3000;

/** It never ends in the middle of a run of keys. */
const QUIET_MS = 300;

/** One key, up to five times. More than that is a key that is held down. */
const REPEATED = /^(.)\1{1,4}$/;

/** Somebody who keeps giving an answer adds no new key, so a spoiled line ends for them. */
export function withTyped(
  question: ChoiceQuestion,
  line: Attempt,
  key: string,
  time: number,
): Attempt {
  const isRepeated = line.typed.length <= MOST_KEYS &&
    (line.typed.endsWith(key) ||
      (line.typed.includes(key) &&
        spellingsOf(question).join("").includes(fold(key))));
  return { ...withKey(line, key, time), ...!isRepeated && { newKeyAt: time } };
}

export function spellingsOf({ approvals, denial }: ChoiceQuestion): string[] {
  return [...approvals, denial].flatMap(({ spellings }) => spellings);
}

/**
 * Text as it is compared. An input method's full-width letters count as ASCII. NFKC would
 * also make `2` of `²`, which is the key under Esc on a French keyboard.
 */
export function fold(typed: string): string {
  return typed
    .replace(/[\u3000\uff01-\uff5e]/g, (char) => char.normalize("NFKC"))
    .replace(/^ +|(?<! ) +$/g, "")
    .toLowerCase();
}

/** The answer of which this text is a whole spelling. */
export function spelledBy(
  { kind, approvals, denial }: ChoiceQuestion,
  typed: string,
): Answer | undefined {
  const text = fold(typed);
  const once = (keys: string) => keys.replace(REPEATED, "$1");
  // In a list, a number that was begun may be given up.
  const denying = kind === "list" ? text.replace(/^\d+/, "") : text;
  if (denial.spellings.includes(once(denying))) return denial;
  const approving = kind === "list" ? text : once(text);
  return approvals.find(({ spellings }) => spellings.includes(approving));
}

/** The answer that a line gives so far. */
export function answerOf(
  question: ChoiceQuestion,
  line: Attempt,
): Answer | undefined {
  const { kind, denial, preset } = question;
  if (line.arrival === "waiting") return undefined;
  if (line.isCancelled) return denial;
  if (isBarred(question, line)) return undefined;
  if (kind === "confirm" && fold(line.typed).startsWith("n")) return denial;
  if (line.paste) return undefined;
  if (!line.typed) return line.isEarly ? undefined : preset;

  const answer = spelledBy(question, line.typed);
  if (answer === denial) return denial;
  const lacksEnter = kind === "list" && line.closedBy !== "enter";
  return line.isEarly || lacksEnter ? undefined : answer;
}

/** Whether each of these keys answers some question with no Enter. */
export function areBareKeys(typed: string): boolean {
  return /^[ynd1-9]+$/.test(fold(typed));
}

/** The first key of a line, which is Enter if it is empty. In a list, a number is one key. */
export function firstKey({ kind }: ChoiceQuestion, typed: string): string {
  const [key] = (kind === "list" ? /^\d+|^./u : /^./u).exec(fold(typed)) ?? [];
  return key ?? (/^(\n|$)/.test(typed) ? ENTER : typed[0]!);
}

/** Whether the line is not the one answer that it may give. `3n` gives up its `3`. */
function isBarred(question: ChoiceQuestion, { only, typed }: Attempt): boolean {
  if (only === undefined) return false;
  const givesUpNumber = question.kind === "list" && /^\d+\D/.test(fold(typed));
  return givesUpNumber || only !== firstKey(question, typed);
}

/** Whether a line may yet become this answer, as `ye` may become `yes`. */
export function leadsTo({ spellings }: Answer, line: Line): boolean {
  const text = fold(line.typed);
  return !!text && !line.paste &&
    spellings.some((spelling) => spelling.startsWith(text));
}

export function isNumber({ kind }: ChoiceQuestion, line: Line): boolean {
  return kind === "list" && !line.paste && /^\d+$/.test(fold(line.typed));
}

/** A line that cannot answer may be a password, so it shows only enough to be erased. */
export function echoOf(question: ChoiceQuestion, line: Attempt): string {
  const isIgnored = line.arrival === "waiting" && line.closedBy === "enter";
  if (line.arrival === "whole" || isIgnored) return "";
  const { approvals, denial } = question;
  const isStart = isNumber(question, line) ||
    [...approvals, denial].some((answer) => leadsTo(answer, line));
  const mayCount = line.only?.startsWith(firstKey(question, line.typed)) ??
    true;
  const count = [...line.typed.slice(0, MOST_KEYS).replaceAll("\n", "")].length;
  return isStart && mayCount
    ? fold(line.typed).slice(0, count)
    : "?".repeat(count);
}

/** Whether a line has ended, if no key has come up to this time. */
export function hasEnded(
  question: ChoiceQuestion,
  line: Attempt,
  time: number,
): boolean {
  const quiet = time - line.lastKeyAt;
  if (line.closedBy === "enter") return hasEndedAtEnter(line, quiet);
  if (isNumber(question, line) && line.only === undefined) return false;
  const isFinished = line.closedBy || [...line.typed].length === 1 ||
    spelledBy(question, line.typed);
  if (isFinished) return quiet >= PAUSE_MS;
  // Answers that have run together are no command, and their typist must be told soon.
  const lastRow = line.typed.split("\n").at(-1)!;
  if (quiet >= PAUSE_MS && areBareKeys(lastRow)) return true;
  return quiet >= QUIET_MS && time - line.newKeyAt >= SPOILED_MS;
}
