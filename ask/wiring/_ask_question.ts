// Puts `confirm`, `choose` and `text`, once their arguments have been checked.
//
// This file is loaded late, by _late.ts or the npm build's copy of it, so all that it
// exports must be asynchronous.
import { fakeOf } from "../../internal/_fake.ts";
import { expectType } from "../../internal/_guards.ts";
import type { Host } from "../../internal/_host.ts";
import { findDumb } from "../../policy/_term.ts";
import { EDITS_UNGRANTED, isDenoBefore } from "../../system/_deno.ts";
import { runAsPrompt } from "../../system/_turns.ts";
import { choiceMachine } from "../machines/_choice.ts";
import { plainEditor } from "../machines/_plain_editor.ts";
import type { Asking } from "../machines/_question.ts";
import { textMachine } from "../machines/_text.ts";
import {
  anyLine,
  type Choice,
  type ChoiceQuestion,
  oneOf,
  yesOrNo,
} from "../machines/_wording.ts";
import type { AskOptions } from "../options.ts";
import { getAnswer } from "./_get_answer.ts";
import { holdingKeyboard } from "./_hold_keyboard.ts";
import { loadReadlineEditor } from "./_readline_editor.ts";
import { isPlain } from "./_terminal_host.ts";
import { withPerson } from "./_with_person.ts";

interface ChoiceCall<Value> {
  question: string;
  preset: Value | undefined;
  typeAhead: boolean;
}

export async function askYesOrNo(
  call: ChoiceCall<boolean>,
  options: AskOptions,
): Promise<boolean> {
  return !!await askChoice(call, yesOrNo(call.question, call.preset), options);
}

export function askOneOf(
  call: ChoiceCall<unknown> & { choices: Choice[] },
  options: AskOptions,
): Promise<unknown> {
  const { question, choices, preset } = call;
  return askChoice(call, oneOf(question, choices, preset), options);
}

async function askChoice(
  { question, typeAhead }: ChoiceCall<unknown>,
  worded: ChoiceQuestion,
  options: AskOptions,
): Promise<unknown> {
  const machineFor = (asking: Asking) =>
    choiceMachine({ ...worded, typeAhead }, asking);
  const answer = await withPerson(
    options,
    (turn) => getAnswer(turn, machineFor, { question }),
    { question },
  );
  return answer?.value;
}

interface TextCall {
  question: string;
  preset: string;
  isSecret: boolean;
  validate: ((line: string) => unknown) | undefined;
  /** Why `validate` refused the last answer. */
  message?: string;
  /** The answers that it has refused, the newest first. No secret is among them. */
  refused?: string[];
}

export async function askForText(
  call: TextCall,
  given: AskOptions,
): Promise<string | undefined> {
  const { question, isSecret, validate } = call;
  const started = await withPerson(given, async (turn) => {
    const answer = await getAnswer(
      turn,
      (asking, host) => textMachineFor(call, asking, host),
      { ...call, isText: true },
    );
    if (typeof answer !== "object") return answer;
    const line = answer.value as string | undefined;
    if (line === undefined || !validate) return { result: line };

    // As a prompt, it may ask questions of its own, and other calls wait for the retry.
    const { signal, ...options } = turn.options;
    const isFake = !!fakeOf(turn.person.host);
    const result = runAsPrompt({ options, isFake }, async () => {
      const { person, system } = turn;
      const checked = system
        ? await holdingKeyboard(person, system, () => validate(line))
        : { result: await validate(line) };
      if (!checked) return undefined;
      const message = checked.result;
      if (message === undefined || message === "") {
        return signal?.aborted ? undefined : line;
      }
      expectType(
        "the result of options.validate",
        message,
        "string",
        "; return a message, or undefined to accept",
      );
      const refused = isSecret ? [] : [line, ...call.refused ?? []];
      return await askForText(
        { ...call, message: message as string, refused },
        turn.options,
      );
    });
    return { result };
  }, { question });
  return await started?.result;
}

async function textMachineFor(call: TextCall, asking: Asking, host: Host) {
  const { preset, isSecret, message, refused = [] } = call;
  // Emacs's shells edit the line themselves, whichever TERM they have inherited.
  const isDumb = !!findDumb(host) ||
    /,(comint|eshell)$/.test(host.env.INSIDE_EMACS ?? "");
  const question = anyLine(call.question, preset, {
    isSecret,
    isDumb,
    message,
  });
  const screen = isDumb ? "dumb" : isPlain(host) ? "plain" : "rich";
  const columns = () => host.size?.("stderr")?.columns || 80;

  const wouldPrompt = host.canRead?.("TERM") === false &&
    isDenoBefore(EDITS_UNGRANTED);
  const usesReadline = screen === "rich" && !isSecret && !fakeOf(host) &&
    !wouldPrompt;
  const hidden = screen === "rich" ? "stars" : "nothing";
  const startEditor = usesReadline
    ? await loadReadlineEditor(question.text, columns, refused)
    : () =>
      plainEditor(question.text, isSecret ? hidden : "text", columns, refused);
  return textMachine(question, { ...asking, screen, startEditor });
}
