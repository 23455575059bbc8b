// Shows a question, and listens until it is answered.
import { DA1 } from "../probe/facts/_queries.ts";
import { now, pause, POLL_MS } from "../system/_clock.ts";
import type { Keyboard } from "../system/_keyboard.ts";
import { type Answer, answerTo, type Question } from "./_question.ts";
import { hear, IDLE, setAside, settle, type Typing } from "./_runs.ts";

/** How long a terminal that was sent DA1 may stay wholly silent. */
export const SILENCE_MS = 10_000;

export interface Setting {
  show(text: string): void;
  /** Whether DA1 goes out with the question. */
  knocks: boolean;
  /** Whether silence after it means that nobody is there. */
  mindsSilence: boolean;
  /** Whether a probe took keys just before. */
  wasTyping: boolean;
  isCancelled(): boolean;
}

/** The answer, which is a denial if the wait was cut short; `undefined` after silence. */
export async function listen(
  question: Question,
  keyboard: Keyboard,
  setting: Setting,
): Promise<Answer | undefined> {
  let typing = IDLE;

  /** Takes what has come, and tells whether the keyboard is still there. */
  function take(): boolean {
    for (let reads = 0; reads < 64 && !typing.signal; reads++) {
      const bytes = keyboard.read();
      if (!bytes?.length) return !!bytes;
      typing = hear(typing, bytes, now());
    }
    return true;
  }

  await keyboard.start();
  take();
  typing = setAside(typing, now(), setting.wasTyping);
  if (setting.knocks && !typing.signal) keyboard.write(DA1);
  setting.show(question.text);
  const deadline = setting.knocks && setting.mindsSilence
    ? now() + SILENCE_MS
    : Infinity;

  while (take() && !setting.isCancelled()) {
    if (typing.signal) {
      await keyboard.raise(typing.signal);
      if (typing.signal !== "SIGTSTP") break;
      // Whoever stopped the job is there, and the shell has written over the question.
      return await listen(question, keyboard, { ...setting, knocks: false });
    }

    const settled: { typing: Typing; run?: string } = settle(typing, now());
    typing = settled.typing;
    const answer = settled.run && answerTo(question, settled.run);
    if (answer) return answer;
    if (!typing.isHeard && now() > deadline) return undefined;
    await pause(POLL_MS);
  }
  return question.denial;
}
