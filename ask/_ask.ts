// The whole way of a question: finding the person, asking, and telling why nobody was.
import { currentHost } from "../adapters/current_host.ts";
import { withFlags } from "../adapters/with_flags.ts";
import { type Fake, fakeOf, NO_KEYS_LEFT } from "../internal/_fake.ts";
import { programArguments } from "../internal/_globals.ts";
import type { Host } from "../internal/_host.ts";
import { findPerson, type Person, type Route } from "../probe/_person.ts";
import { isDenoBefore } from "../system/_deno.ts";
import { openKeyboard } from "../system/_keyboard.ts";
import { realSystem } from "../system/_real_system.ts";
import { inTurn } from "../system/_shared.ts";
import { writeStderr } from "../system/_stderr.ts";
import { advance, begin, SILENCE_MS } from "./_dialogue.ts";
import { listen } from "./_listen.ts";
import {
  type Answer,
  oneOf,
  plainLine,
  type Question,
  yesOrNo,
} from "./_question.ts";
import type { AskOptions } from "./options.ts";

interface Options extends AskOptions {
  /** The caller is `openTerminal`, which wants the terminal itself and reads nothing. */
  onlyOpens?: true;
}

/** `confirm`, once its arguments have been checked. */
export async function askYesOrNo(
  text: string,
  options: AskOptions,
): Promise<boolean> {
  return !!await ask(yesOrNo(text), options, (person) => person);
}

/** `choose`, once its arguments have been checked. */
export async function askOneOf<T extends string>(
  text: string,
  choices: T[],
  options: AskOptions,
): Promise<T | undefined> {
  const approval = await ask(
    oneOf(text, choices),
    options,
    (_, index) => ({ index }),
  );
  return approval && choices[approval.index];
}

/**
 * Asks the person, and gives what `onApproval` makes of their approval. It is called
 * before the next question's turn, and may give a reason to deny after all.
 */
export async function ask<Result extends object>(
  question: Question,
  options: Options,
  onApproval: (
    person: Person,
    index: number,
  ) => Result | Promise<Result | string>,
): Promise<Result | undefined> {
  const { hint = "", onNobody, whenPiped, signal } = options;
  if (signal?.aborted) return undefined;
  const fake = options.host && fakeOf(options.host);
  const host = fake ? options.host! : checkedHost(options.host);
  let route: Route = whenPiped ? "either" : "stdio";
  if (options.onlyOpens) route = "terminal";

  async function findAndAsk(): Promise<Result | string | undefined> {
    const system = fake ? undefined : await realSystem(host, signal);
    const person = await findPerson(host, route, system);
    if (signal?.aborted) return undefined;
    if (typeof person === "string") return person;

    const answer = fake
      ? answerFromFake(question, fake)
      : await answerFromKeyboard(question, person, options);
    if (typeof answer === "string") return answer;
    const index = question.approvals.indexOf(answer);
    return index < 0 ? undefined : await onApproval(person, index);
  }

  const result = await (fake ? findAndAsk() : inTurn(findAndAsk, signal));
  if (typeof result !== "string") return result;
  if (onNobody) onNobody(result);
  else if (!fake) writeStderr(plainLine(`Cannot ask: ${result} ${hint}`));
  return undefined;
}

/**
 * The host, with the program's own arguments unless it has been given flags. It may
 * claim a terminal where there is a pipe, whose text must never answer, so the real
 * streams have the last word.
 */
function checkedHost(given: Host | undefined): Host {
  const real = currentHost();
  const host = given ?? real;
  const isTerminal = (stream: keyof Host["isTTY"]) =>
    host.isTTY[stream] && real.isTTY[stream];
  return {
    ...host.choices ? host : withFlags(host, programArguments()),
    ...real.platform === "win32" && { platform: real.platform },
    isTTY: {
      stdin: isTerminal("stdin"),
      stdout: isTerminal("stdout"),
      stderr: isTerminal("stderr"),
    },
  };
}

/** The answer, or else why there can be none. */
async function answerFromKeyboard(
  question: Question,
  { host, keys, takesDA1, isBeingRead }: Person,
  { hint = "", onlyOpens, signal }: Options,
): Promise<Answer | string> {
  if (isBeingRead) {
    // That caller may yet stop the reader, before it prompts.
    if (onlyOpens) return question.approvals[0]!;
    throw new Error(
      "Cannot ask: the program is reading stdin; stop its spinner, prompt or listener first",
    );
  }
  if (isDenoBefore([2, 0, 0])) {
    throw new Error("Cannot ask: this package needs Deno 2 or later");
  }

  const keyboard = await openKeyboard(keys);
  if (typeof keyboard === "string") return keyboard;
  const answer = await listen(keyboard, {
    question,
    hint,
    sendsDA1: takesDA1,
    typed: host.probed?.typed ?? "",
    show: host.isTTY.stderr ? writeStderr : keyboard.write,
    isAborted: () => !!signal?.aborted,
  }).finally(keyboard.close);

  if (answer !== "silence") return answer;
  return `The terminal did not reply, and nobody answered in ${
    SILENCE_MS / 1000
  } seconds; a test that drives a pty can set FORCE_TTY=1 for this command.`;
}

/** Each of a fake's keys is one entry, and is judged as a real one is. */
function answerFromFake(question: Question, { keys }: Fake): Answer {
  if (question.kind === "space") return question.approvals[0]!;

  const nothing = new Uint8Array();
  const setting = { question, sendsDA1: false, mayBePiped: false, hint: "" };
  let time = 0;
  let dialogue = begin(setting, nothing, time);
  while (keys.length > 0) {
    const typed = new TextEncoder().encode(keys.shift());
    // The first silence makes a key of a lone ESC, and the second ends the entry.
    for (const bytes of [typed, nothing, nothing]) {
      dialogue = advance(dialogue, bytes, time += 1000);
      if (dialogue.signal) return question.denial;
      if (typeof dialogue.outcome === "object") return dialogue.outcome;
    }
  }
  throw new Error(NO_KEYS_LEFT);
}
