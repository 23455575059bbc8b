// The questions, once their arguments have been checked.
//
// The npm build loads this file only when a question is put, so that a command given
// `--yes` starts fast. All that it exports must therefore be asynchronous.
import { fakeOf, NO_KEYS_LEFT } from "../internal/_fake.ts";
import { isForced } from "../policy/_agent_or_ci.ts";
import { dialogueOf } from "./_dialogue.ts";
import { converse } from "./_listen.ts";
import { type Answer, oneOf, type Question, yesOrNo } from "./_question.ts";
import { reach } from "./_reach.ts";
import type { AskOptions } from "./options.ts";

/** Longer than any pause that a question waits for. */
const LONG_PAUSE_MS = 5000;

export async function askYesOrNo(
  text: string,
  preset: boolean | undefined,
  options: AskOptions,
): Promise<boolean> {
  return !!await ask(yesOrNo(text, preset), options);
}

export async function askOneOf<T extends string>(
  text: string,
  choices: T[],
  preset: T | undefined,
  options: AskOptions,
): Promise<T | undefined> {
  return await ask(oneOf(text, choices, preset), options) as T | undefined;
}

/** The value of the answer, if there is one. */
async function ask(question: Question, options: AskOptions): Promise<unknown> {
  const answer = await reach(options, async (person) => {
    const fake = fakeOf(person.host);
    if (fake) return answerFromFake(question, fake.keys);
    const { hint = "", signal } = options;
    const isScripted = isForced(person.host);
    const dialogue = dialogueOf({ question, hint, isScripted });
    return await converse(person, dialogue, signal);
  });
  return answer?.value;
}

/** Each of a fake's keys is followed by a pause, and is judged as a real one is. */
function answerFromFake(
  question: Question,
  keys: string[],
): Answer | undefined {
  const nothing = new Uint8Array();
  const { begin, advance } = dialogueOf({
    question,
    hint: "",
    isScripted: true,
  });
  let time = 0;
  let state = begin({ sendsDA1: false, mayBePiped: false }, nothing, time);
  while (keys.length > 0) {
    const typed = new TextEncoder().encode(keys.shift());
    // The first pause makes a key of a lone ESC, and the second ends the line.
    for (const bytes of [typed, nothing, nothing]) {
      state = advance(state, bytes, time += LONG_PAUSE_MS);
      if (state.signal) return undefined;
      if (typeof state.outcome === "object") return state.outcome;
    }
  }
  throw new Error(NO_KEYS_LEFT);
}
