// A question from its first byte to its answer, as a pure function of bytes and times.
// _choice_answer.ts says what a line means. This file says whether it came in time to count:
//
// 1. What was waiting after the last Enter begins the line, unless it is an answer or
//    one key, or the question takes any text. Then it is dropped.
// 2. A line is early if it begins before the reply to DA1, or within the reading time of
//    the question, the reply or a dropped line. An early line may only deny.
// 3. Until the reply, or for 2 seconds without one, nothing is shown and nothing ends
//    the question. If the keys may be piped text, only the reply will do.
// 4. A line that ends with no answer is dropped, and the question is put again.
// 5. After 10 seconds with neither the reply nor a key, nobody is there. A question that
//    sent no DA1 cannot tell, so it repeats itself once and waits on.
import { ENTER, PASTED, REPLY } from "../../parsers/_keys.ts";
import {
  complain,
  type Machine,
  type MachineState,
  NO_ANSWER,
  READING_MS,
  readKeys,
  REPLY_MS,
  startState,
  takeReply,
  TAPPING_MS,
} from "./_machine.ts";
import { answerOf, hasEnded, spelledBy, withTyped } from "./_choice_answer.ts";
import { isOwnKey } from "./_text.ts";
import {
  type Attempt,
  ENTER_MS,
  isErased,
  MOST_KEYS,
  NEW_LINE,
} from "./_choice_line.ts";
import { plainLine, type Question } from "./_wording.ts";
import { BLANK, draw, type Screen } from "./_choice_echo.ts";

const TOO_SOON = "That came too soon, so it was ignored.";
const SEVERAL_LINES = "That was more than one line, so it was ignored.";
const LATE_ENTER = "That Enter ended the line that was ignored.";

export interface Asking {
  question: Question;
  /** How to answer without being asked. */
  hint: string;
  /** A test types the keys, and needs no time to read. */
  isScripted: boolean;
}

export interface ChoiceState extends MachineState, Asking {
  line?: Attempt | undefined;
  screen: Screen;
  /** The keys of the last read that an editor would act on. */
  edits: string[];
  /** Whether rule 3 holds the keys. */
  isHeld: boolean;
  /** When the question was drawn, as far as is known. */
  drawnAt: number;
  /** The last key of the last line that was dropped. */
  dropped: { at: number; isEnter: boolean };
}

export function choiceMachine(asking: Asking): Machine<ChoiceState> {
  const { question } = asking;
  return {
    begin(setting, waiting, time) {
      const { exchange, keys } = startState(setting, waiting, time);
      const dialogue: ChoiceState = {
        ...exchange,
        ...asking,
        output: question.text,
        screen: BLANK,
        edits: [],
        isHeld: setting.sendsDA1,
        drawnAt: time,
        dropped: { at: -Infinity, isEnter: true },
      };
      takeWaiting(dialogue, keys);
      return dialogue;
    },
    advance,
    closingOutput: ({ screen: { answer, echo } }) =>
      answer === question.denial
        ? ""
        : `${echo && !answer ? " " : ""}${question.denial.word}`.trimEnd() +
          "\n",
  };
}

function takeWaiting(dialogue: ChoiceState, keys: string[]): void {
  const { question, startedAt: at } = dialogue;
  const rest = keys.slice(keys.lastIndexOf(ENTER) + 1);
  if (rest.length < keys.length) dialogue.dropped = { at, isEnter: true };

  let line: Attempt = {
    ...NEW_LINE,
    isEarly: true,
    arrival: "waiting",
    newKeyAt: at,
  };
  if (keys.at(-1) === ENTER) {
    // Its line stays for a moment, and takes in the rest of a paste.
    dialogue.line = { ...line, closedBy: "enter", lastKeyAt: at };
    return;
  }
  for (const key of rest) line = withTyped(question, line, key, at);
  if (isErased(line)) return;
  const isDropped = question.kind === "text" ||
    new Set(line.typed).size === 1 ||
    spelledBy(question, line.typed);
  if (isDropped) {
    dialogue.dropped = { at, isEnter: false };
  } else dialogue.line = { ...line, isCancelled: false };
}

function advance(
  before: ChoiceState,
  bytes: Uint8Array,
  time: number,
): ChoiceState {
  const { state: dialogue, keys, isQuiet } = readKeys(before, bytes, time);
  dialogue.edits = [];
  if (dialogue.signal) return dialogue;

  const lastEnter = keys.lastIndexOf(ENTER);
  for (const [index, key] of keys.entries()) {
    if (key !== REPLY) takeKey(dialogue, key, before.readAt, index < lastEnter);
    else if (dialogue.awaitsReply) {
      takeReply(dialogue);
      dialogue.isHeld = false;
      dialogue.drawnAt = time;
      dialogue.line &&= { ...dialogue.line, isEarly: true };
    }
  }
  if (time - dialogue.startedAt >= REPLY_MS) stopHolding(dialogue);

  if (!dialogue.isHeld) {
    const drawn = draw(dialogue.question, dialogue.screen, dialogue.line);
    dialogue.screen = drawn.screen;
    dialogue.output += drawn.output;
  }
  if (isQuiet) takePause(dialogue);
  if (dialogue.outcome) return dialogue;

  if (time >= dialogue.deadline) takeSilence(dialogue);
  else if (!dialogue.line && !dialogue.isHeld) {
    complain(dialogue, dialogue.question.text);
  }
  return dialogue;
}

/** The key came after `since`. `hasEnter`: an Enter follows it in the same read. */
function takeKey(
  dialogue: ChoiceState,
  key: string,
  since: number,
  hasEnter: boolean,
): void {
  const { question, readAt } = dialogue;
  let { line } = dialogue;
  // Of the answers that are held, the last one counts, unless an earlier one denies.
  const isReplaceable = dialogue.isHeld && question.kind !== "text";
  if (line && isReplaceable && hasEnded(question, line, since)) {
    if (answerOf(question, line) === question.denial) return;
    if (key !== ENTER) line = undefined;
    else if (line.closedBy === "enter") return;
  }
  if (!isOwnKey(line, key)) dialogue.edits.push(key);
  line = withTyped(
    question,
    line ?? {
      ...NEW_LINE,
      isEarly: isEarly(dialogue, key, since, hasEnter),
      arrival: hasEnter ? "whole" : "keys",
      newKeyAt: readAt,
    },
    key,
    readAt,
  );
  if (line.arrival === "waiting") line.arrival = "keys";
  // What readline has erased, Ctrl+Y can bring back.
  const isKept = key === PASTED ||
    (question.echo === "readline" && !line.isEarly);
  dialogue.line = isErased(line) && !isKept ? undefined : line;
}

/** Rule 2, for a line that begins with this key. */
function isEarly(
  { question, drawnAt, dropped, isScripted }: ChoiceState,
  key: string,
  time: number,
  hasEnter: boolean,
): boolean {
  // It may belong to the dropped line: as its late Enter, or as its next letter.
  if (key === ENTER) {
    if (!dropped.isEnter || time - dropped.at < TAPPING_MS) return true;
  } else if (!dropped.isEnter && time - dropped.at < READING_MS) return true;

  // pexpect and Emacs send a line with its Enter, which a person's fingers cannot. And a
  // line of text is still seen before its Enter.
  const needsNoTime = isScripted ||
    (key !== ENTER && (hasEnter || question.kind === "text"));
  return !needsNoTime && time - Math.max(drawnAt, dropped.at) < READING_MS;
}

function stopHolding(dialogue: ChoiceState): void {
  const { question, line, isHeld, mayBePiped, readAt } = dialogue;
  if (!isHeld || mayBePiped) return;
  dialogue.isHeld = false;
  // The pause starts when the word is shown.
  if (line && line.closedBy !== "enter" && answerOf(question, line)) {
    dialogue.line = { ...line, lastKeyAt: readAt };
  }
}

/** Whether somebody's fingers made this line. A flood of keys never pauses. */
function isByHand(line: Attempt | undefined): boolean {
  return !!line && line.arrival !== "waiting" && !line.paste &&
    line.typed.length <= MOST_KEYS;
}

/** Judges the line, if it has ended by now. */
function takePause(dialogue: ChoiceState): void {
  const { question, line, isHeld, mayBePiped, readAt } = dialogue;
  if (!line || readAt - line.lastKeyAt < ENTER_MS) return;
  if (isByHand(line) && !mayBePiped) dialogue.deadline = Infinity;

  if (line.arrival === "waiting" && line.closedBy === "enter") {
    dialogue.line = undefined;
  } else if (hasEnded(question, line, readAt)) {
    const answer = answerOf(question, line);
    if (!answer) drop(dialogue, line);
    else if (!isHeld) {
      dialogue.outcome = answer;
      if (question.kind === "text") dialogue.output += `${answer.word}\n`;
    }
  }
}

function drop(dialogue: ChoiceState, line: Attempt): void {
  const { question: { kind, preset }, screen, dropped } = dialogue;
  let why = line.isEarly && (line.typed || preset) ? TOO_SOON : NO_ANSWER;
  if (preset && !line.typed && !dropped.isEnter) why = LATE_ENTER;
  if (kind === "text" && line.typed && line.paste === "lines") {
    why = SEVERAL_LINES;
  }
  dialogue.complaint = screen.answer ? why : `\n${why}`;
  if (screen.answer || line.typed) dialogue.complainedAt = -Infinity;
  dialogue.dropped = { at: line.lastKeyAt, isEnter: line.closedBy === "enter" };
  dialogue.line = undefined;
  dialogue.screen = BLANK;
}

function takeSilence(dialogue: ChoiceState): void {
  const { question, hint, line, isHeld } = dialogue;
  // A key that has only just come may yet be a sign of a person. A reminder can wait too.
  if (dialogue.sendsDA1 ? isByHand(line) && !isHeld : line) return;

  dialogue.deadline = Infinity;
  dialogue.output += "\n";
  if (dialogue.sendsDA1) dialogue.outcome = "silence";
  else {
    dialogue.output += plainLine(`Still waiting for an answer. ${hint}`) +
      question.text;
    dialogue.screen = BLANK;
  }
}
