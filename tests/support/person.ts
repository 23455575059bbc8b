// @ts-nocheck: tests need no annotations
// A scripted person at a pseudo-terminal.
import { setTimeout as pause } from "node:timers/promises";

/** How long a person reads a question before they answer. */
const READ_MS = 550;

/** The pause that a question asks for after it has ignored an answer. */
export const PAUSE_MS = 2000;

/** Stands among a person's steps for a text that they wait to see, this many times. */
export const sees = (text, times = 1) =>
  Object.assign(({ waitFor }) => waitFor(text, times), { isAwaited: true });

/** Stands for keys that are typed with no time to read, and never typed again. */
export const hastily = (keys) => ({ type }) => type(keys);

/** Stands for keys that are typed one by one, at once and with no look at the screen. */
export const typing = (keys, ms = 80) => async ({ type }) => {
  for (const [index, key] of [...keys].entries()) {
    if (index > 0) await pause(ms);
    await type(key);
  }
};

/** Types before the question of a fixture that was told to be `late`, and lets it go on. */
export const ahead = (keys) => async ({ waitFor, type, kill }) => {
  await waitFor("Waiting.");
  await type(`${keys}`);
  // The terminal echoes what it has taken.
  await waitFor(`Waiting.\r\n${keys.replace(/[\r\n]/g, "\r\n")}`);
  kill("SIGUSR2");
};

/**
 * A person. A text that ends in `?` or `.` is awaited, a number is a pause, and the rest
 * are keys. They read before they type, and answer again if a busy program says that
 * they came too soon.
 */
export const person = (...steps) => async (far) => {
  let answer = [];
  async function give(steps) {
    for (const step of steps) {
      await (typeof step === "number" ? pause(step) : far.type(step));
    }
  }
  far.watch((text) => {
    if (answer.length > 0 && text.includes("too soon")) {
      give([PAUSE_MS, ...answer]);
    }
  });

  let hasRead = false;
  for (const step of steps) {
    if (typeof step === "function" || /[?.]$/.test(step)) {
      const isAwaited = typeof step !== "function" || step.isAwaited;
      if (!isAwaited) answer = [];
      await (typeof step === "function" ? step(far) : far.waitFor(step));
      hasRead = false;
      continue;
    }
    if (!hasRead) answer = [];
    const given = hasRead || typeof step === "number"
      ? [step]
      : [READ_MS, step];
    hasRead = true;
    answer.push(step);
    await give(given);
  }
};

export const atPace = (text, ms = 80) => [...text].flatMap((key) => [key, ms]);
