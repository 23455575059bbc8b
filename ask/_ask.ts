// The whole way of a question, from the options to the answer.
import { currentHost } from "../adapters/current_host.ts";
import { type Fake, fakeOf } from "../internal/_fake.ts";
import { attempt, expectHost, expectType } from "../internal/_guards.ts";
import type { Host } from "../internal/_host.ts";
import { isForced } from "../policy/_driver.ts";
import { DEFAULT_TIMEOUT, expectSignal, ownHost } from "../probe/_options.ts";
import { whyNobody } from "../probe/_person.ts";
import { pause, POLL_MS } from "../system/_clock.ts";
import { openKeyboard } from "../system/_keyboard.ts";
import { hasListener } from "../system/_readers.ts";
import { withSystem } from "../system/_real_system.ts";
import { shared } from "../system/_shared.ts";
import { writeStderr } from "../system/_stderr.ts";
import { findPipe, findSeat, whyDeniedAtOnce } from "./_audience.ts";
import { listen, SILENCE_MS } from "./_listen.ts";
import { type Answer, answerTo, notice, type Question } from "./_question.ts";
import { hear, IDLE, settle } from "./_runs.ts";
import type { AskOptions } from "./options.ts";

/** An answer, or else why nobody was there to give one. */
type Outcome = Answer | string;

/** The index of the approval, or `undefined` for a denial. A wrong option throws at once. */
export function ask(
  question: Question,
  options: AskOptions = {},
): Promise<number | undefined> {
  expectType("options", options, "object");
  const { host = ownHost(), hint = "", whenPiped = false, signal } = options;
  expectHost(host, "env", "isTTY");
  expectType("options.hint", hint, "string");
  expectType("options.whenPiped", whenPiped, "boolean");
  expectSignal(signal);
  const fake = fakeOf(host);
  const { onNobody = (reason) => fake || writeStderr(notice(reason, hint)) } =
    options;
  expectType("options.onNobody", onNobody, "function");

  async function settleOn(): Promise<Outcome> {
    if (signal?.aborted) return question.denial;
    const checked = fake ? host : withRealStreams(host);
    const reason = whyDeniedAtOnce(checked, whenPiped);
    if (reason) return reason;
    if (fake) return whyNobody(host) ?? takeKeys(question, fake);
    return await inTurn(() => put(question, checked, signal), signal) ??
      question.denial;
  }
  return settleOn().then((outcome) =>
    typeof outcome === "string" ? void onNobody(outcome) : outcome.index
  );
}

/** A host may claim a terminal where there is a pipe, whose text must never answer. */
function withRealStreams(host: Host): Host {
  const { stdin, stderr } = currentHost().isTTY;
  const { isTTY } = host;
  return {
    ...host,
    isTTY: {
      ...isTTY,
      stdin: isTTY.stdin && stdin,
      stderr: isTTY.stderr && stderr,
    },
  };
}

/** Each of a fake's keys is a run, and goes the way that a real one does. */
function takeKeys(question: Question, { keys }: Fake): Answer {
  while (keys.length > 0) {
    const bytes = Uint8Array.from(
      keys.shift()!,
      (char) => Math.min(char.charCodeAt(0), 0xff),
    );
    const typing = hear(IDLE, bytes, 0);
    const { run = "" } = settle(typing, Number.MAX_VALUE);
    const answer = typing.signal ? question.denial : answerTo(question, run);
    if (answer) return answer;
  }
  throw new Error("Cannot ask: the fake host has no keys left");
}

/** Runs `task` once every earlier question has ended, unless it is aborted first. */
function inTurn<T>(
  task: () => Promise<T>,
  signal: AskOptions["signal"],
): Promise<T | undefined> {
  const state = shared();
  const earlier = state.turn.then(() => true);
  const mine = (async () => {
    while (!signal?.aborted) {
      if (await Promise.race([earlier, pause(POLL_MS)])) return await task();
    }
  })();
  state.turn = Promise.allSettled([earlier, mine]).then(() => {});
  return mine;
}

async function put(
  question: Question,
  host: Host,
  signal: AskOptions["signal"],
): Promise<Outcome> {
  // A probe that is under way has the terminal raw.
  await Promise.allSettled([shared().conversation]);
  const limits = { timeout: DEFAULT_TIMEOUT, signal };
  const { seat, system } = await withSystem(host, limits, async (system) => ({
    seat: await findSeat(host, system),
    system,
  }));
  if (signal?.aborted) return question.denial;
  if (typeof seat === "string") return seat;
  if (hasListener(system.runtime, host.isTTY.stdin)) {
    throw new Error(
      "Cannot ask: the program is reading stdin; stop its spinner, prompt or listener first",
    );
  }

  let isCut = false;
  const path = seat.terminal && system.toOpen(seat.terminal);
  const keyboard = await openKeyboard(
    system.runtime,
    path,
    !findPipe(host),
    () => isCut = true,
  );
  if (!keyboard) return "The terminal cannot be opened.";

  const show = (text: string) =>
    host.isTTY.stderr ? writeStderr(text) : attempt(() => keyboard.write(text));
  const answer = await listen(question, keyboard, {
    show,
    knocks: seat.knocks && keyboard.isDirect,
    mindsSilence: !isForced(host),
    wasTyping: !!(seat.probed.typed ?? host.probed?.typed),
    isCancelled: () => isCut || !!signal?.aborted,
  }).finally(keyboard.close);

  show(`${answer?.word ?? ""}\n`);
  return answer ??
    `Neither the terminal nor a key answered in ${
      SILENCE_MS / 1000
    } seconds, so nobody seems to be there.`;
}
