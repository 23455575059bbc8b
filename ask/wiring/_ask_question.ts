// The questions, once their arguments have been checked.
//
// This file is loaded late, by _late.ts or the npm build's copy of it, so all that it
// exports must be asynchronous.
import { fakeOf, NO_KEYS_LEFT } from "../../internal/_fake.ts";
import type { Host } from "../../internal/_host.ts";
import { isForced } from "../../policy/_agent_or_ci.ts";
import { findDumb } from "../../policy/_term.ts";
import { EDITS_UNGRANTED, isDenoBefore } from "../../system/_deno.ts";
import { loadEditor } from "../../system/_editor.ts";
import { choiceMachine } from "../machines/_choice.ts";
import { withEditing } from "./_editing.ts";
import { runOnTerminal } from "./_run_machine.ts";
import { isPlain, onTerminal } from "./_terminal_host.ts";
import {
  type Answer,
  anyLine,
  type Choice,
  oneOf,
  type Question,
  yesOrNo,
} from "../machines/_wording.ts";
import { withPerson } from "./_with_person.ts";
import type { AskOptions } from "../options.ts";

/** Longer than any pause that a question waits for. */
const LONG_PAUSE_MS = 5000;

export async function askYesOrNo(
  text: string,
  preset: boolean | undefined,
  options: AskOptions,
): Promise<boolean> {
  return !!await ask(() => yesOrNo(text, preset), options);
}

export function askOneOf(
  text: string,
  choices: Choice[],
  preset: unknown,
  options: AskOptions,
): Promise<unknown> {
  return ask(() => oneOf(text, choices, preset), options);
}

export function askForText(
  text: string,
  preset: string,
  isSecret: boolean,
  options: AskOptions,
): Promise<string | undefined> {
  return ask(
    (host) => anyLine(text, preset, { echo: echoOn(host), isSecret }),
    options,
  ) as Promise<string | undefined>;
}

function echoOn(host: Host): Question["echo"] {
  if (findDumb(host)) return "dumb";
  const wouldPrompt = host.canRead?.("TERM") === false &&
    isDenoBefore(EDITS_UNGRANTED);
  return isPlain(host) || fakeOf(host) || wouldPrompt ? "plain" : "readline";
}

/** The value of the answer, if there is one. The question may depend on the terminal. */
async function ask(
  questionFor: (host: Host) => Question,
  options: AskOptions,
): Promise<unknown> {
  const answer = await withPerson(
    options,
    async (person, { hint = "", signal }) => {
      const { host } = person;
      const fake = fakeOf(host);
      if (fake) return answerFromFake(questionFor(host), fake.keys);

      return await runOnTerminal(person, signal, async (size) => {
        const question = questionFor(onTerminal(host, size));
        const isScripted = isForced(host);
        const dialogue = choiceMachine({ question, hint, isScripted });
        if (question.echo !== "readline") return dialogue;
        const startEditor = await loadEditor();
        const prompt = question.text.split("\n").at(-1)!;
        const columns = () => size()?.columns;
        return withEditing(dialogue, () => startEditor(prompt, columns));
      });
    },
  );
  return answer?.value;
}

/** Each of a fake's keys is followed by a pause, and is judged as a real one is. */
function answerFromFake(
  question: Question,
  keys: string[],
): Answer | undefined {
  const nothing = new Uint8Array();
  const { begin, advance } = choiceMachine({
    question,
    hint: "",
    isScripted: true,
  });
  let time = 0;
  let state = begin({ sendsDA1: false, mayBePiped: false }, nothing, time);
  while (keys.length > 0) {
    const item = keys.shift()!;
    const lacksEnter = question.kind === "text" && !/[\r\n]$/.test(item);
    const typed = new TextEncoder().encode(lacksEnter ? `${item}\r` : item);
    // The first pause makes a key of a lone ESC, and the second ends the line.
    for (const bytes of [typed, nothing, nothing]) {
      state = advance(state, bytes, time += LONG_PAUSE_MS);
      if (state.signal) return undefined;
      if (typeof state.outcome === "object") return state.outcome;
    }
  }
  throw new Error(NO_KEYS_LEFT);
}
