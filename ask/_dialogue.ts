// A question from its first byte to its answer, as a pure function of bytes and times.
//
// DA1 is a query that a terminal answers by itself. Where it goes out just before the
// question, its reply separates the keys typed before the question was drawn from those
// typed after. The rules:
//
// 1. Ctrl+C and the other signal keys always act.
// 2. Keys that were waiting are dropped. So is a key within 400 ms of a dropped key,
//    unless that one was Enter.
// 3. The first reply to DA1 drops what has not yet answered.
// 4. Until that reply, keys are held and nothing is shown for them. With no reply in
//    2 seconds, they count. But if an Enter was waiting, the input may be piped text,
//    as in `… | ssh -tt`, and only the reply lets keys count.
// 5. Keys are gathered until Enter or a pause of 750 ms, and judged as one entry.
//    If more follows the Enter within 20 ms, it is a paste, and no answer.
// 6. An answer's word is shown at its first key. The rest of the entry may take it
//    back, except for the `no` of `confirm`.
// 7. An entry that is no answer gets a line that says so, and the question again. That
//    comes at most once a second, but at once if something is taken back.
// 8. In a list of more than 9, digits are echoed, and a number ends only at Enter.
// 9. After 10 seconds with neither the reply nor an entry, nobody is there. A question
//    that sent no DA1 cannot tell, so it repeats itself once and waits on.
//
// The wait before a prompt library follows the same rules, but starts unseen. It ends
// at the reply, once no key has come for 400 ms. With no reply in 2 seconds it asks for
// Space, and holds no keys.
import type { KeySignal } from "../parsers/_replies.ts";
import {
  answerOf,
  digitsOf,
  EARLY_MS,
  type Entry,
  isFollowedByPause,
  newEntry,
  withKey,
} from "./_entry.ts";
import {
  endsInEsc,
  ESC,
  isEnter,
  type KeyParser,
  NEW_PARSER,
  parseKeys,
  REPLY,
} from "./_keys.ts";
import { type Answer, plainLine, type Question } from "./_question.ts";

const HOLD_MS = 2000;
const REPLY_GAP_MS = 1000;
export const SILENCE_MS = 10_000;

export interface Setting {
  question: Question;
  /** Whether DA1 goes out just before the question. */
  sendsDA1: boolean;
  /** Whether an earlier question has found that the input may be piped text. */
  mayBePiped: boolean;
  /** How to answer without being asked. */
  hint: string;
}

export interface Dialogue extends Setting {
  /** What to show now. */
  output: string;
  /** How it has ended, if it has. */
  outcome?: Answer | "silence" | undefined;
  signal?: KeySignal | undefined;
  startedAt: number;
  /** Whether the question is on the screen. */
  isShown: boolean;
  awaitsReply: boolean;
  holdsKeys: boolean;
  /** When rule 9 applies. A sign of a person puts that off for ever. */
  deadline: number;
  parser: KeyParser;
  entry?: Entry | undefined;
  /** The line of rule 7, while it waits for its second to pass. */
  complaint?: string | undefined;
  complainedAt: number;
}

/** Starts a question at this time, given the bytes that were waiting. */
export function begin(
  setting: Setting,
  waiting: Uint8Array,
  time: number,
): Dialogue {
  const { question, sendsDA1 } = setting;
  const { parser, keys, signal } = parseKeys(NEW_PARSER, waiting, time);
  const early = keys.filter((key) => key !== REPLY);
  if (endsInEsc(parser)) early.push(ESC);
  const isShown = question.kind !== "space";
  return {
    ...setting,
    mayBePiped: sendsDA1 && (setting.mayBePiped || early.some(isEnter)),
    output: isShown ? question.text : "",
    signal,
    startedAt: time,
    isShown,
    awaitsReply: sendsDA1,
    holdsKeys: sendsDA1 && isShown,
    deadline: time + SILENCE_MS,
    parser: endsInEsc(parser) ? NEW_PARSER : parser,
    entry: early.reduce<Entry | undefined>(
      (entry = newEntry(true), key) => withKey(question, entry, key, time),
      undefined,
    ),
    complainedAt: -Infinity,
  };
}

/**
 * The dialogue after one more read. Only a read with no keys shows a pause, so a busy
 * event loop cannot make one up.
 */
export function advance(
  before: Dialogue,
  bytes: Uint8Array,
  time: number,
): Dialogue {
  const { parser, keys, signal } = parseKeys(before.parser, bytes, time);
  const dialogue = { ...before, parser, signal, output: "" };
  if (signal) return dialogue;

  for (const key of keys) {
    if (key === REPLY) takeReply(dialogue);
    else takeKey(dialogue, key, time);
  }
  if (time - dialogue.startedAt >= HOLD_MS) stopAwaitingReply(dialogue, time);
  showEntry(dialogue);
  if (keys.length === 0 && !endsInEsc(parser)) endEntry(dialogue, time);
  if (dialogue.outcome) return dialogue;

  if (!dialogue.isShown && !dialogue.awaitsReply && !dialogue.entry) {
    dialogue.outcome = dialogue.question.approvals[0];
  } else if (time >= dialogue.deadline) takeSilence(dialogue);
  else complain(dialogue, time);
  return dialogue;
}

/** What finishes the line, when the question is denied from outside. */
export function closingOutput({ question, isShown, entry }: Dialogue): string {
  const isSaid = !isShown || entry?.shown === question.denial;
  return isSaid ? "" : `${question.denial.word}\n`;
}

function takeReply(dialogue: Dialogue): void {
  if (!dialogue.awaitsReply) return;
  dialogue.awaitsReply = dialogue.holdsKeys = dialogue.mayBePiped = false;
  dialogue.deadline = Infinity;
  dialogue.entry &&= { ...dialogue.entry, isEarly: true };
}

function takeKey(dialogue: Dialogue, key: string, time: number): void {
  const { question, isShown, entry: last } = dialogue;
  // Of the entries that are held, the last one counts, unless an earlier one denies.
  const isReplaced = last?.hasEnded && !isEnter(key) &&
    answerOf(question, last) !== question.denial;
  const entry = last && !isReplaced ? last : newEntry(!isShown);
  dialogue.entry = {
    ...withKey(question, entry, key, time),
    deservesReply: isShown,
  };
}

function stopAwaitingReply(dialogue: Dialogue, time: number): void {
  const { question, entry } = dialogue;
  if (!dialogue.isShown && dialogue.awaitsReply) {
    dialogue.isShown = true;
    dialogue.output += question.text;
  } else if (dialogue.holdsKeys && !dialogue.mayBePiped) {
    dialogue.holdsKeys = false;
    // The pause starts when the word is shown.
    if (entry && !entry.isEarly && !isEnter(entry.lastKey)) {
      dialogue.entry = { ...entry, lastKeyAt: time, hasEnded: false };
    }
  }
}

/** Echoes the digits of a number, or shows the word of an answer. */
function showEntry(dialogue: Dialogue): void {
  const { question, entry } = dialogue;
  if (!entry || entry.shown || dialogue.holdsKeys) return;

  const digits = digitsOf(question, entry) ?? entry.digits;
  let kept = entry.digits;
  while (!digits.startsWith(kept)) {
    kept = kept.slice(0, -1);
    dialogue.output += "\b \b";
  }
  dialogue.output += digits.slice(kept.length);

  const shown = answerOf(question, entry);
  if (shown) dialogue.output += `${digits && " "}${shown.word}\n`;
  dialogue.entry = { ...entry, digits, shown };
}

/** Judges the entry, if it has ended by this time. */
function endEntry(dialogue: Dialogue, time: number): void {
  const { question, entry } = dialogue;
  if (!entry || !isFollowedByPause(question, entry, time)) return;
  // An Enter that is held down must not reach the prompt that follows.
  if (!dialogue.isShown && time - entry.lastKeyAt < EARLY_MS) return;

  const counts = !entry.isEarly && !dialogue.holdsKeys;
  if (counts && !entry.isPaste && !dialogue.mayBePiped) {
    dialogue.deadline = Infinity;
  }
  const isUnfinished = digitsOf(question, entry) !== undefined &&
    !isEnter(entry.lastKey) && !entry.shown;
  if (isUnfinished) return;
  if (!entry.isEarly && dialogue.holdsKeys) {
    dialogue.entry = { ...entry, hasEnded: true };
    return;
  }

  dialogue.entry = undefined;
  const answer = answerOf(question, entry);
  if (answer && answer === entry.shown) dialogue.outcome = answer;
  else if (entry.deservesReply) {
    const line = entry.isEarly
      ? "That was typed before the question, so it was ignored.\n"
      : "That was not an answer.\n";
    dialogue.complaint = entry.shown ? line : `\n${line}`;
    if (entry.shown || entry.digits) dialogue.complainedAt = -Infinity;
  }
}

function complain(dialogue: Dialogue, time: number): void {
  const { complaint, entry, holdsKeys, complainedAt } = dialogue;
  if (!complaint || entry || holdsKeys) return;
  if (time - complainedAt < REPLY_GAP_MS) return;
  dialogue.output += complaint + dialogue.question.text;
  dialogue.complaint = undefined;
  dialogue.complainedAt = time;
}

function takeSilence(dialogue: Dialogue): void {
  const { question, entry, hint } = dialogue;
  // An entry that is under way may yet be a sign. A flood never ends, and is none.
  const mayBeSign = entry && !entry.isEarly && !entry.isPaste &&
    !dialogue.holdsKeys;
  if (mayBeSign) return;

  if (dialogue.sendsDA1) {
    dialogue.outcome = "silence";
    dialogue.output += "\n";
  } else if (dialogue.isShown) {
    const reminder = plainLine(`Still waiting for an answer. ${hint}`);
    dialogue.output += `\n${reminder}${question.text}`;
  }
  dialogue.deadline = Infinity;
}
