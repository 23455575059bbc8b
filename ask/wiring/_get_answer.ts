// Runs a question's machine on the person's terminal, or on the keys of a fake host.
import { fakeOf } from "../../internal/_fake.ts";
import type { Host } from "../../internal/_host.ts";
import { isForced } from "../../policy/_agent_or_ci.ts";
import { now } from "../../system/_clock.ts";
import { shared } from "../../system/_shared.ts";
import type { Machine, Outcome } from "../machines/_machine.ts";
import type { Asking, QuestionState } from "../machines/_question.ts";
import { answerFromFake, type Asked } from "./_fake_answer.ts";
import { runOnTerminal } from "./_run_machine.ts";
import type { Turn } from "./_with_person.ts";

/** The answer, or why there can be none, or `undefined` if it was cut short. */
export async function getAnswer<State extends QuestionState>(
  { person, options: { hint = "", signal }, previous }: Turn,
  machineFor: (
    asking: Asking,
    host: Host,
  ) => Machine<State> | Promise<Machine<State>>,
  asked: Asked & { isSecret?: boolean },
): Promise<Outcome | string | undefined> {
  const fake = fakeOf(person.host);
  const asking = { hint, isScripted: !!fake || isForced(person.host) };
  if (fake) {
    return answerFromFake(
      await machineFor(asking, person.host),
      fake,
      asked,
    );
  }

  const state = await runOnTerminal(
    person,
    (host) => machineFor(asking, host),
    {
      signal,
      previous,
      marksPastes: person.takesDA1,
      keepsRaw: !!asked.isSecret,
    },
  );
  if (typeof state === "string") return state;
  const { unread, missed, endedBy, roundTrip } = state;
  shared().lastAnswer = { at: now(), unread, missed, endedBy, roundTrip };
  return state.outcome;
}
