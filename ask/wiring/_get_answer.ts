// Runs a question's machine on the person's terminal, or on the keys of a fake host.
import { fakeOf, NO_KEYS_LEFT } from "../../internal/_fake.ts";
import type { Host } from "../../internal/_host.ts";
import { isForced } from "../../policy/_agent_or_ci.ts";
import { now } from "../../system/_clock.ts";
import { shared } from "../../system/_shared.ts";
import type { Machine, Outcome } from "../machines/_machine.ts";
import type { Asking, QuestionState } from "../machines/_question.ts";
import { runOnTerminal } from "./_run_machine.ts";
import type { Turn } from "./_with_person.ts";

/** Longer than any pause that a question waits for. */
const LONG_PAUSE_MS = 5000;

/** The answer, or why there can be none, or `undefined` if it was cut short. */
export async function getAnswer<State extends QuestionState>(
  { person, options: { hint = "", signal }, previous }: Turn,
  machineFor: (
    asking: Asking,
    host: Host,
  ) => Machine<State> | Promise<Machine<State>>,
  { isText = false, isSecret = false } = {},
): Promise<Outcome | string | undefined> {
  const fake = fakeOf(person.host);
  const asking = { hint, isScripted: !!fake || isForced(person.host) };
  if (fake) {
    return answerFromFake(
      await machineFor(asking, person.host),
      fake.keys,
      isText,
    );
  }

  const state = await runOnTerminal(
    person,
    (host) => machineFor(asking, host),
    {
      signal,
      previous,
      marksPastes: person.takesDA1,
      keepsRaw: isSecret,
    },
  );
  if (typeof state === "string") return state;
  const { unread, missed, endedBy, roundTrip } = state;
  shared().lastAnswer = { at: now(), unread, missed, endedBy, roundTrip };
  return state.outcome;
}

/** Each of a fake's keys is followed by a pause, and is judged as a real one is. */
function answerFromFake<State extends QuestionState>(
  { begin, advance }: Machine<State>,
  keys: string[],
  addsEnter: boolean,
): Outcome | undefined {
  const nothing = new Uint8Array();
  let time = 0;
  const state = begin({ takesDA1: false, mayBePiped: false }, nothing, time);
  while (keys.length > 0) {
    const item = keys.shift()!;
    const lacksEnter = addsEnter && !/[\r\n]$/.test(item);
    const typed = new TextEncoder().encode(lacksEnter ? `${item}\r` : item);
    // The first pause makes a key of a lone ESC, and the second ends the line.
    for (const bytes of [typed, nothing, nothing]) {
      advance(state, bytes, time += LONG_PAUSE_MS);
      if (state.signal) return undefined;
      if (state.outcome) return state.outcome;
    }
  }
  throw new Error(NO_KEYS_LEFT);
}
