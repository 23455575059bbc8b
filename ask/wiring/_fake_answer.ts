// Runs a question's machine on the keys of a fake host.
import { type Fake, NO_KEYS_LEFT } from "../../internal/_fake.ts";
import type { Machine, Outcome } from "../machines/_machine.ts";
import type { QuestionState } from "../machines/_question.ts";
import { ERASE, withoutLastCharacter } from "../machines/_screen.ts";
import { cannotAsk, plainLine } from "../machines/_wording.ts";

/** Longer than any pause that a question waits for. */
const LONG_PAUSE_MS = 5000;

export interface Asked {
  question: string;
  isText?: boolean;
  /** Why `validate` refused the last answer. */
  message?: string | undefined;
}

/** Each of a fake's keys is followed by a pause, and is judged as a real one is. */
export function answerFromFake<State extends QuestionState>(
  { begin, advance }: Machine<State>,
  fake: Fake,
  { question, isText, message }: Asked,
): Outcome | undefined {
  const nothing = new Uint8Array();
  let time = 0;
  const state = begin({ takesDA1: false, mayBePiped: false }, nothing, time);
  // The pauses are made up, so they bring no reminder.
  state.deadline = Infinity;
  fake.output += state.output;

  while (fake.keys.length > 0) {
    const item = fake.keys.shift()!;
    const lacksEnter = isText && !/[\r\n]$/.test(item);
    const typed = new TextEncoder().encode(lacksEnter ? `${item}\r` : item);
    // The first pause makes a key of a lone ESC, and the second ends the line.
    for (const bytes of [typed, nothing, nothing]) {
      advance(state, bytes, time += LONG_PAUSE_MS);
      print(fake, state.output);
      if (state.signal) return undefined;
      if (state.outcome) return state.outcome;
    }
  }
  const after = message
    ? `, and validate said "${plainLine(message).trim()}"`
    : "";
  throw new Error(`${cannotAsk(question)}: ${NO_KEYS_LEFT}${after}`);
}

/** What a question erases goes from the text too. */
function print(fake: Fake, output: string): void {
  fake.output = (fake.output + output).split(ERASE)
    .reduce((shown, next) => withoutLastCharacter(shown) + next);
}
