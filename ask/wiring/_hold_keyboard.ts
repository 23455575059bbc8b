// Keeps the terminal raw while an async `validate` runs, since the person may be typing the
// next answer, and that may be a secret. It gives way to whatever else wants the keyboard.
import {
  type KeyParser,
  NEW_PARSER,
  parseKeys,
  REPLY,
  unfinished,
} from "../../parsers/_keys.ts";
import type { Person } from "../../probe/_person.ts";
import { now, pause } from "../../system/_clock.ts";
import { type Keyboard, openKeyboard } from "../../system/_keyboard.ts";
import { watchRawStdin } from "../../system/_raw_stdin.ts";
import { shared } from "../../system/_shared.ts";
import type { System } from "../../system/_system.ts";
import { betweenCalls } from "../../system/_turns.ts";
import { asKept } from "../machines/_question.ts";

const POLL_MS = 20;

/**
 * Runs `work`, and keeps what is typed meanwhile for the next question. It gives `undefined`
 * if the program has survived a signal in between, such as that of Ctrl+C.
 */
export async function holdingKeyboard(
  person: Person,
  { findReader }: System,
  work: () => unknown,
): Promise<{ result: unknown } | undefined> {
  let [isSettled, isInterrupted, isTheirs] = [false, false, false];
  let held: Keyboard | "opening" | undefined;
  // Where stdin is our keyboard, the changes are ours too, and the mode has one owner.
  const stopWatching = await watchRawStdin((raw) => {
    if (held === "opening" || (held && !held.restoreNow)) return;
    isTheirs = raw;
    held?.restoreNow?.();
    held = undefined;
  });

  async function hold(mustEnd: () => boolean): Promise<void> {
    const { keys, takesDA1: marksPastes } = person;
    // A stdin that reads on with no listener takes the keys from any other descriptor.
    const reader = findReader();
    if (isTheirs || reader === "listener" || (reader && keys.terminal)) return;

    held = "opening";
    const options = { marksPastes, keepsRaw: true, isHurried: true };
    const keyboard = await openKeyboard(keys, options);
    if (typeof keyboard !== "string") {
      held = keyboard;
      const isWanted = () =>
        !!keyboard.restoreNow && (held !== keyboard || !!findReader());
      isInterrupted = await keepKeys(
        keyboard,
        person,
        () => mustEnd() || isWanted(),
      );
    }
    held = undefined;
  }

  try {
    const result = new Promise((resolve) => resolve(work()));
    Promise.allSettled([result]).then(() => isSettled = true);
    // Most have settled by then, and the terminal need not be touched.
    await pause(0);
    await betweenCalls(() => isSettled || isInterrupted, hold);
    const settled = { result: await result };
    return isInterrupted ? undefined : settled;
  } finally {
    stopWatching();
    // A terminal drops what was typed before Ctrl+C too.
    if (isInterrupted) shared().lastAnswer = undefined;
    // The next question follows the answer if it starts within a second from now.
    const { lastAnswer } = shared();
    if (lastAnswer) lastAnswer.at = now();
  }
}

/** Reads until `mustEnd`, and closes the keyboard. Tells whether it was interrupted. */
async function keepKeys(
  keyboard: Keyboard,
  { host }: Person,
  mustEnd: () => boolean,
): Promise<boolean> {
  let parser: KeyParser = {
    ...NEW_PARSER,
    isWindows: host.platform === "win32",
  };
  let [kept, wasShared] = ["", false];
  try {
    for (; !mustEnd(); await pause(POLL_MS)) {
      // A stream gives its keys to each listener, and to stop it would stop the other too.
      if (keyboard.hasOtherListener?.()) {
        wasShared = true;
        continue;
      }
      if (wasShared) break;

      const bytes = keyboard.read();
      if (!bytes) return true;
      const read = parseKeys(parser, bytes, now());
      parser = read.parser;
      kept += asKept(read.keys.filter((key) => key !== REPLY));
      if (!read.signal) continue;
      await keyboard.raise(read.signal);
      if (read.signal !== "SIGTSTP" || !await keyboard.start()) return true;
    }
    return false;
  } finally {
    const late = await keyboard.close();
    keep(kept + unfinished(parser) + (wasShared ? "" : late));
  }
}

function keep(text: string): void {
  const state = shared();
  const last = state.lastAnswer ??
    { at: now(), unread: "", endedBy: undefined, roundTrip: undefined };
  state.lastAnswer = { ...last, unread: last.unread + text };
}
