// @ts-nocheck: tests need no annotations
// Plays keys to a run of questions, with no terminal and no clock.
import { assertEquals, assertMatch } from "@std/assert";
import { handOver } from "../../ask/machines/_hand_over.ts";
import { bytesOf, endingOf, machineOf, REPLY } from "./machines.ts";

const POLL_MS = 10;

/**
 * Keys arrive as `[ms after the first question, bytes]`, behind a link with that round trip,
 * or at a terminal that never replies. `workMs` lies between two questions, or is a list with
 * a time for each gap.
 *
 * Gives how each question ended, and for each that was put when it began, what it printed,
 * and when the question itself first appeared. It goes on for 2 seconds after the last key.
 */
export function playForm(questions, arrivals, { link, workMs, ...options }) {
  const coming = arrivals.toSorted(([one], [other]) => one - other);
  const arrived = (time) => {
    const count = coming.findIndex(([at]) => at > time);
    return coming.splice(0, count < 0 ? coming.length : count);
  };
  const form = { endings: [], starts: [], screens: [], shownAt: [] };
  let [time, last] = [0, undefined];

  for (const [index, question] of questions.entries()) {
    const { unread, ...handed } = handOver(last, time);
    // Between two questions the terminal makes a line feed of Enter.
    const waiting = arrived(time)
      .map(([at, keys]) => [at, keys.replaceAll("\r", "\n")]);
    const { begin, advance } = machineOf(question, options);
    const state = begin(
      { ...handed, takesDA1: true, mayBePiped: false },
      bytesOf([[time, unread], ...waiting]),
      time,
    );
    let replyAt = state.awaitsReply && link ? time + link : Infinity;
    const until = Math.max(time, coming.at(-1)?.[0] ?? 0) + 2100;

    form.starts.push(time);
    for (let screen = "";;) {
      form.screens[index] = screen += state.output;
      if (state.output.includes(question.text)) form.shownAt[index] ??= time;
      if (state.outcome) break;
      if (time > until) return form;

      const read = arrived(time += POLL_MS);
      if (time >= replyAt) read.unshift([time, REPLY]), replyAt = Infinity;
      advance(state, bytesOf(read), time);
    }
    form.endings.push(endingOf(question, state));
    last = { ...state, at: time };
    time += Array.isArray(workMs) ? workMs[index] : workMs;
  }
  return form;
}

/**
 * Each row is the questions, the keys, and the answers that must come of them. Its fourth
 * field may hold a pattern for what the last question that was put has printed.
 */
export function assertForms(place, rows) {
  for (const [questions, arrivals, expected, pattern] of rows) {
    const { endings, screens } = playForm(questions, arrivals, {
      link: 10,
      ...place,
    });
    assertEquals(
      endings.join(" "),
      expected,
      JSON.stringify({ arrivals, screens }),
    );
    if (pattern) assertMatch(screens.at(-1), pattern);
  }
}
