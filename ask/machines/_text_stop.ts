// A missed answer stops `text`, unless it is an Enter alone that comes again. Nothing that is
// typed is shown, since it may be a password, and the question is printed once it is ready.
import { ENTER } from "../../parsers/_keys.ts";
import { NOTHING, onlyAnswer, TEXT } from "./_missed.ts";
import { dropLines, miss, tell } from "./_question.ts";
import type { TextState } from "./_text_state.ts";
import type { Refusal } from "./_wording.ts";

/** Any line answers it, even an empty one. */
const isAnswer = () => true;

/** What is typed before a message from `validate` could be read is for the next question. */
export function barUntilReadable(state: TextState): void {
  if (state.isScripted) return;
  const until = Math.max(state.readableAt, state.missed?.until ?? 0);
  state.missed = { ...state.missed, keys: [TEXT], until };
}

/** Whether a missed answer rules out a line that begins with these keys. */
export function isBarred({ missed }: TextState, keys: string[]): boolean {
  const only = onlyAnswer(missed, isAnswer);
  return only !== undefined && !(only === ENTER && keys[0] === ENTER);
}

export function dropKeys(state: TextState, keys: string[]): void {
  if (keys.length === 0) return;
  const starts = keys.filter((_, at) => at === 0 || keys[at - 1] === ENTER);
  const lines = starts.map((key) => key === ENTER ? ENTER : TEXT);
  dropLines(state, lines, { hasEnter: keys.at(-1) === ENTER, isAnswer });
}

/** Notes that text was read after the question was given up. */
export function missText(state: TextState): void {
  miss(state, [TEXT], isAnswer);
}

/** Drops keys that are barred. Only the first of them get a message. */
export function dropBarred(state: TextState, keys: string[]): void {
  dropKeys(state, keys);
  const message = tell(state, "early");
  if (state.ending !== "stopped") stop(state, `\n${message}`);
}

/** Drops the line that has ended. The question comes again at once, if any answer can count. */
export function refuse(state: TextState, why: Refusal): void {
  const enters = why === "wrong" ? [ENTER, ENTER] : [ENTER];
  const lines = why === "lines" ? [TEXT] : enters;
  dropLines(state, lines, { hasEnter: state.isClosed, isAnswer });
  stop(state, `\n${tell(state, why)}`);
  if (onlyAnswer(state.missed, isAnswer) !== NOTHING) putAgain(state);
}

export function stop(state: TextState, message: string): void {
  state.output += message;
  state.editor = state.startEditor();
  state.ending = "stopped";
}

export function putAgain(state: TextState): void {
  state.output += state.question.text;
  state.ending = undefined;
}
