// The machine of `text`. An editor holds the line, and this file says where the line ends.
// Beside the rules of _question.ts and _text_stop.ts:
//
// 1. Characters are never too soon, so an unfinished line that was waiting starts the answer.
// 2. An Enter that is typed after some text ends the line at once. Any other waits a moment,
//    and more keys in that time mean a paste of several lines or a held key.
// 3. A line break that the terminal has marked as pasted never ends the line.
// 4. A line that is refused or cancelled is read to its end, so the shell gets none of it.
import {
  CTRL_D,
  ENTER,
  ESC,
  isCancel,
  isControl,
  LINE_BREAK,
  PASTED,
  unmarked,
} from "../../parsers/_keys.ts";
import {
  ENTER_MS,
  type Machine,
  MOST_KEYS,
  PAUSE_MS,
  REPEATED_ENTER_MS,
} from "./_machine.ts";
import {
  endWith,
  isEnterEarly,
  isTyping,
  isWaitingPaste,
  kindOfLater,
  needsReply,
  passOn,
  readQuestionKeys,
  startQuestion,
  takeSilence,
  tell,
  wereWaiting,
} from "./_question.ts";
import type { Ending, TextAsking, TextState } from "./_text_state.ts";
import {
  barUntilReadable,
  dropBarred,
  dropKeys,
  isBarred,
  missText,
  putAgain,
  refuse,
  stop,
} from "./_text_stop.ts";
import type { TextQuestion } from "./_wording.ts";

const [END, ERASE_ROW] = ["\x05", "\r\x1b[K"];

/** Each editing key may redraw the whole line, so only so many act without a pause. */
const MOST_EDITS = 256;

/** More Enters than this, after one that was waiting, come from a key that is held. */
const SPARE_ENTERS = 2;

export function textMachine(
  question: TextQuestion,
  asking: TextAsking,
): Machine<TextState> {
  return {
    begin(setting, waiting, time) {
      const { state: started, keys } = startQuestion(
        { ...setting, ...asking },
        waiting,
        time,
      );
      const state: TextState = {
        ...started,
        ...asking,
        question,
        editor: asking.startEditor(),
        quietMs: 0,
        isClosed: false,
        hasBreak: false,
        edits: 0,
        isByHand: false,
      };
      const isResumed = setting.draft !== undefined;
      if (question.notice && !isResumed) barUntilReadable(state);
      state.editor.insert(setting.draft ?? "");
      putFirst(state, keys);
      return state;
    },
    advance,
    isMidLine: ({ ending, editor }) => !!ending || editor.text() !== "",
    draftOf: ({ ending = "text", editor }) =>
      ending === "text" ? editor.text() : "",
    closingOutput: (state) => state.outcome ? "" : `${leaveLine(state)}\n`,
  };
}

/** Prints the question, if it is ready for the answer, and takes the keys that were waiting. */
function putFirst(state: TextState, keys: string[]): void {
  const { question, screen, follows } = state;
  const areAnswers = follows === "enter" && !question.notice &&
    !isWaitingPaste(keys) && !isBarred(state, keys);
  if (!areAnswers) takeWaiting(state, keys);

  // The terminal has echoed some of those keys. What may be a secret must go, even where
  // redrawing is unwelcome.
  const mayBeSecret = question.isSecret || !!state.missed;
  const erases = mayBeSecret ? screen !== "dumb" : screen === "rich";
  state.output = (erases && keys.length > 0 ? ERASE_ROW : "") + question.notice;
  if (state.missed?.isUntold) return stop(state, tell(state, "ahead"));

  state.output += question.text;
  if (areAnswers) {
    if (keys[0] === ENTER) state.spareEnters = SPARE_ENTERS;
    takeKeys(state, keys, state.startedAt);
  }
  state.output += state.editor.draw();
}

/** Whole lines are dropped. Leading spaces and keys such as Esc are impatience. */
function takeWaiting(state: TextState, keys: string[]): void {
  const count = keys.lastIndexOf(ENTER) + 1;
  dropKeys(state, keys.slice(0, count));
  const rest = unmarked(keys.slice(count));
  if (state.missed) return dropKeys(state, rest);

  const start = rest.findIndex((key) => !isControl(key) && key.trim() !== "");
  for (const key of start < 0 ? [] : rest.slice(start)) edit(state, key);
}

function advance(state: TextState, bytes: Uint8Array, time: number): void {
  state.hasBreak &&= state.parser.isInPaste;
  const { keys, since, isQuiet, hasReply } = readQuestionKeys(
    state,
    bytes,
    time,
  );
  if (hasReply && state.ending === "default") {
    // That Enter was pressed before the question could be seen.
    swallow(state, /[^\n]/.test(state.unread) ? "lines" : "early");
  }
  if (keys.length > 0) takeKeys(state, keys, since);
  if (state.signal) {
    state.output += leaveLine(state);
    return;
  }
  // A long paste is drawn once, at its end.
  if (keys.length <= MOST_KEYS) state.output += state.editor.draw();

  if (isQuiet) takePause(state);
  if (state.ending && state.quietMs === 0) endLine(state, state.ending);
  if (!state.outcome && time >= state.deadline) remind(state);
}

/** Takes the keys of one read, which came after `since`. */
function takeKeys(state: TextState, keys: string[], since: number): void {
  state.isByHand = keys.length <= MOST_KEYS;
  state.isClosed = keys.at(-1) === ENTER || keys.at(-2) === PASTED;
  if (state.ending && state.ending !== "stopped") takeLater(state, keys, since);
  else takeLine(state, keys, since);
}

function takeLine(state: TextState, marked: string[], since: number): void {
  if (isBarred(state, marked)) {
    return marked.some(isCancel)
      ? swallow(state, "cancel")
      : dropBarred(state, marked);
  }
  if (state.ending === "stopped") putAgain(state);

  const { editor, follows } = state;
  const keys = unmarked(marked);
  const enter = keys.indexOf(ENTER);
  const line = enter < 0 ? keys : keys.slice(0, enter);
  const later = keys.slice(line.length + 1);
  const isTyped = wereWaiting(state) ||
    (isTyping(marked) && editor.text() !== "");
  const isJoined = later.length > 0 && !isTyped && !(follows && enter === 0);
  const isOnlyEnter = keys.every((key) => key === ENTER) && !editor.text();
  if (hasSecondLine(state, line) || isJoined) {
    return swallow(state, isOnlyEnter ? "wrong" : "lines");
  }

  for (const [index, key] of line.entries()) {
    if (key === ESC || (key === CTRL_D && !editor.text())) {
      swallow(state, "cancel");
      return takeLater(state, keys.slice(index + 1), since);
    }
    edit(state, key);
  }
  if (enter < 0) return;

  // Emacs's shell has shown the line already, and sends it with its Enter.
  if (state.screen === "dumb" && !isTyped) editor.draw();
  if (editor.text()) state.ending = "text";
  else if (state.nextEnter === "late") state.ending = "late";
  else state.ending = isEnterEarly(state, since) ? "early" : "default";
  state.quietMs = isTyped && state.ending === "text" ? 0 : REPEATED_ENTER_MS;
  if (later.length > 0) takeLater(state, later, since);
}

/** Takes keys that come while an ending has yet to take effect. */
function takeLater(state: TextState, keys: string[], since: number): void {
  const ending = state.ending!;
  // A short line can come in one read with its Enter, but no paste goes on with one key.
  const isOneKey = keys.length === 1 && !isControl(keys[0]!);
  if (ending === "text" && isOneKey) state.quietMs = 0;
  if (state.quietMs === 0) return passOn(state, keys);
  if (ending === "cancel") {
    if (!keys.every(isControl)) missText(state);
    return swallow(state, ending);
  }
  if (ending === "text" || ending === "lines") return swallow(state, "lines");

  // The line was Enter alone.
  const kind = kindOfLater(state, keys);
  if (kind && ending === "default") {
    passOn(state, keys);
    if (kind === "answer") state.quietMs = 0;
  } else if (kind === "answer") {
    endLine(state, ending);
    takeLine(state, keys, since);
  } else swallow(state, keys.every((key) => key === ENTER) ? "wrong" : "lines");
}

/** Whether a paste has text after a line break, which an earlier read may have had. */
function hasSecondLine(state: TextState, keys: string[]): boolean {
  const firstBreak = state.hasBreak ? 0 : keys.indexOf(LINE_BREAK);
  state.hasBreak = firstBreak >= 0;
  return state.hasBreak &&
    keys.slice(firstBreak).some((key) => key !== LINE_BREAK);
}

function edit(state: TextState, key: string): void {
  if (key === LINE_BREAK) return;
  if (!isControl(key)) state.editor.insert(key);
  else if (++state.edits <= MOST_EDITS) state.editor.press(key);
}

/** Rule 4. Without its Enter, the line may go on after a typist's pause. */
function swallow(state: TextState, ending: Ending): void {
  state.ending = ending;
  state.isByHand &&= ending !== "lines";
  state.quietMs = state.isClosed ? REPEATED_ENTER_MS : PAUSE_MS;
}

function takePause(state: TextState): void {
  const quiet = state.readAt - state.lastKeyAt;
  state.edits = 0;
  if (quiet >= state.quietMs) state.quietMs = 0;
  if (state.isByHand && !state.mayBePiped && quiet >= ENTER_MS) {
    state.deadline = Infinity;
  }
}

function endLine(state: TextState, ending: Ending): void {
  const { question, editor } = state;
  if (ending === "text" || ending === "default" || ending === "cancel") {
    if (needsReply(state)) return;
    const values = { text: editor.text(), default: question.preset };
    const word = ending === "default" ? question.presetWord : "";
    if (ending === "cancel") endWith(state, { value: undefined }, "key");
    else endWith(state, { value: values[ending] }, "enter");
    state.output += `${leaveLine(state)}${word}\n`;
    return;
  }
  if (ending !== "stopped") {
    state.output += leaveLine(state);
    refuse(state, ending);
  } else if (!state.missed) putAgain(state);
}

function remind(state: TextState): void {
  const typed = state.editor.text();
  state.output += leaveLine(state);
  takeSilence(state, state.question.reminder);
  state.editor = state.startEditor();
  state.editor.insert(typed);
}

/** Moves the cursor past the line, where other output can follow. */
function leaveLine({ editor }: TextState): string {
  editor.press(END);
  return editor.draw();
}
