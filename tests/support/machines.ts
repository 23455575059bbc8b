// @ts-nocheck: tests need no annotations
// Plays bytes at given times to a question, with no terminal and no clock.
import { assert, assertEquals } from "@std/assert";
import { choiceMachine } from "../../ask/machines/_choice.ts";
import { plainEditor } from "../../ask/machines/_plain_editor.ts";
import { textMachine } from "../../ask/machines/_text.ts";
import { PRESS_SPACE, waitMachine } from "../../ask/machines/_wait.ts";
import { anyLine, oneOf, yesOrNo } from "../../ask/machines/_wording.ts";

export const CONFIRM = yesOrNo("Go?");
export const choices = (labels) =>
  [...labels].map((label) => ({ value: label, label }));
export const CHOOSE = oneOf("Which?", choices("abcdefghi"));
export const LIST = oneOf("Which?", choices("abcdefghijkl"));

/** A question of `text`, whose prompt takes 6 columns unless it has a default or is secret. */
export function line(
  preset = "",
  { echo = "text", screen = "plain", columns = 80, message } = {},
) {
  const isSecret = echo !== "text";
  const question = anyLine("Name?", preset, {
    isSecret,
    isDumb: screen === "dumb",
    message,
  });
  const startEditor = () => plainEditor(question.text, echo, () => columns);
  return { ...question, screen, startEditor };
}

export const routine = (question) => ({ ...question, typeAhead: true });

/** Stands for the wait before a prompt library. */
export const WAIT = { text: PRESS_SPACE };

export const REPLY = "\x1b[?62;c";

/** One key after another, from this time and at this pace. */
export const typed = (keys, from = 500, pace = 120) =>
  [...keys].map((key, index) => [from + index * pace, key]);

export const bytesOf = (parts) =>
  Uint8Array.from(
    parts.flatMap(([, part]) => [
      ...typeof part === "string" ? new TextEncoder().encode(part) : part,
    ]),
  );

/** What each piece of output is called in a row. */
const SIGNS = [
  [" Pause for two seconds, then answer again.\n", "\n_"],
  ["That was not an answer.\n", "!"],
  ["That came too soon, so it was ignored.\n_", "<"],
  ["Some keys came too soon, so they were ignored.\n_", "«"],
  ["That Enter ended the line that was ignored.\n", ">"],
  ["That was more than one line, so it was ignored.\n", "+"],
  ["\b \b", "~"],
  ["\r\x1b[K", "^"],
];

export function machineOf(question, { lastAskedAt, isScripted } = {}) {
  if (question === WAIT) return waitMachine(lastAskedAt);
  const { kind, screen, startEditor } = question;
  const asking = { hint: "Pass --yes.", isScripted };
  return kind
    ? choiceMachine(question, asking)
    : textMachine(question, { ...asking, screen, startEditor });
}

/** The text or the word of the answer, or how else it has ended. */
export function endingOf(question, { signal, outcome }) {
  if (signal || typeof outcome !== "object") return signal ?? outcome;
  return question.startEditor ? `${outcome.value}` : outcome.word ?? "";
}

/**
 * Reads every 10 ms. What came at a negative time was waiting. The screen is in
 * short, without the question if that comes first, then `=` and how it ended, and then `|` and
 * the keys that it has kept for the next question.
 */
export function play(question, arrivals, options) {
  const { replyAt, until = 15_000 } = options;
  const all = replyAt ? [[replyAt, REPLY], ...arrivals] : arrivals;
  const between = (from, to) =>
    bytesOf(all.filter(([at]) => from < at && at <= to));

  const { begin, advance } = machineOf(question, options);
  const state = begin(
    {
      takesDA1: true,
      mayBePiped: false,
      isAfterKey: options.follows === "key",
      ...options,
    },
    between(-Infinity, -1),
    0,
  );
  let [screen, time] = [state.output, 0];
  while (!state.outcome && !state.signal && time < until) {
    advance(state, between(time || -1, time + 10), time += 10);
    screen += state.output;
  }

  const { outcome, unread } = state;
  const ending = endingOf(question, state);
  if (question !== WAIT && screen.startsWith(question.text)) {
    screen = screen.slice(question.text.length);
  }
  for (const [text, sign] of [[question.text, "Q"], ...SIGNS]) {
    screen = screen.replaceAll(text, sign);
  }
  const kept = unread && typeof outcome === "object" ? `|${unread}` : "";
  return ending === undefined ? { screen } : {
    screen: `${screen}=${ending}${kept}`,
    ending,
    endedAt: time,
    state,
  };
}

/**
 * Each row is what comes, as `[ms after the question, bytes]`, and then what must be on
 * the screen after the question. `Q` is the question again, and SIGNS has the rest. A row
 * that ends is marked `=ANSWER`. Its third field may hold the time of that.
 */
export function assertRows(question, options, rows) {
  const wrong = rows.flatMap(([arrivals, expected, at]) => {
    const { screen, endedAt } = play(question, arrivals, options);
    if (screen === expected && (at === undefined || at === endedAt)) return [];
    return JSON.stringify({ screen, expected, endedAt, arrivals }).slice(
      0,
      300,
    );
  });
  assert(rows.length > 0);
  assertEquals(wrong, []);
}
