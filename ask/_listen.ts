// Runs a dialogue on a real keyboard.
import { DA1 } from "../parsers/_replies.ts";
import { now, pause } from "../system/_clock.ts";
import type { Keyboard } from "../system/_keyboard.ts";
import { shared } from "../system/_shared.ts";
import {
  advance,
  begin,
  closingOutput,
  type Dialogue,
  type Setting,
} from "./_dialogue.ts";
import type { Answer } from "./_question.ts";

/** How often the keyboard is read just after a key, and how often while it is idle. */
const [BUSY_POLL_MS, IDLE_POLL_MS] = [10, 80];
const BUSY_MS = 800;

/** How long after DA1 an abort waits for the reply, which would land in the shell. */
const ABORT_MS = 500;

export interface Listening extends Omit<Setting, "mayBePiped"> {
  /** Keys that a query took just before. */
  typed: string;
  show(text: string): void;
  isAborted(): boolean;
}

/** The answer, which is the denial if the wait was cut short. */
export async function listen(
  keyboard: Keyboard,
  listening: Listening,
): Promise<Answer | "silence"> {
  const { question, typed, show, isAborted } = listening;
  const state = shared();

  const taken = new TextEncoder().encode(typed);
  const waiting = Uint8Array.from([...taken, ...keyboard.read() ?? []]);
  let dialogue: Dialogue = begin(
    { ...listening, mayBePiped: state.mayBePiped },
    waiting,
    now(),
  );
  if (!dialogue.signal) {
    show((listening.sendsDA1 ? DA1 : "") + dialogue.output);
  }

  while (!dialogue.outcome && !dialogue.signal) {
    const time = now();
    const isBusy =
      time - Math.max(dialogue.startedAt, dialogue.parser.lastByteAt) < BUSY_MS;
    await pause(isBusy ? BUSY_POLL_MS : IDLE_POLL_MS);

    const isReplyNear = dialogue.awaitsReply &&
      time - dialogue.startedAt < ABORT_MS;
    const bytes = isAborted() && !isReplyNear ? undefined : keyboard.read();
    if (!bytes) break;
    // A stream hands keys over a turn late, so silence is known only up to the pause.
    dialogue = advance(dialogue, bytes, bytes.length > 0 ? now() : time);
    if (dialogue.output) show(dialogue.output);
  }
  state.hasUnansweredQuery ||= dialogue.awaitsReply;
  state.mayBePiped = dialogue.mayBePiped && dialogue.outcome === "silence";

  if (dialogue.signal) await keyboard.raise(dialogue.signal);
  // Whoever stopped the job is there, and the shell has written over the question.
  if (dialogue.signal === "SIGTSTP" && await keyboard.start()) {
    return await listen(keyboard, { ...listening, sendsDA1: false, typed: "" });
  }
  if (dialogue.outcome && !isAborted()) return dialogue.outcome;

  await keyboard.close();
  show(closingOutput(dialogue));
  return question.denial;
}
