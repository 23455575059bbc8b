// What every call does first: it finds the person, or tells why there is none.
import { currentHost } from "../../adapters/current_host.ts";
import { withFlags } from "../../adapters/with_flags.ts";
import { fakeOf } from "../../internal/_fake.ts";
import { programArguments } from "../../internal/_globals.ts";
import type { Host } from "../../internal/_host.ts";
import { findPerson, type Person, type Route } from "../../probe/_person.ts";
import { now } from "../../system/_clock.ts";
import { remembering, type Run } from "../../system/_programs.ts";
import { realSystem } from "../../system/_real_system.ts";
import { shared } from "../../system/_shared.ts";
import { writeStderr } from "../../system/_stderr.ts";
import type { System } from "../../system/_system.ts";
import { enclosingPrompts, takeTurn } from "../../system/_turns.ts";
import { type HandOver, handOver } from "../machines/_hand_over.ts";
import { cannotAsk, plainLine } from "../machines/_wording.ts";
import type { AskOptions } from "../options.ts";

/** What a call knows when it has its turn. */
export interface Turn {
  person: Person;
  /** A fake host has none. */
  system: System | undefined;
  /** Its own, with those that it inherits from a prompt that it is inside. */
  options: AskOptions;
  previous: HandOver;
}

/**
 * Gives what `use` makes of the call's turn. The next call waits for that. It may give a
 * reason why nobody is there after all. Only a call with a `question` can follow an answer.
 */
export async function withPerson<Result extends object>(
  given: AskOptions,
  use: (turn: Turn) => Promise<Result | string | undefined>,
  { question, route: ownRoute }: { question?: string; route?: Route } = {},
): Promise<Result | undefined> {
  const own = Object.entries(given).filter(([, value]) => value !== undefined);
  const options: AskOptions = {
    ...enclosingPrompts()[0]?.options,
    ...Object.fromEntries(own),
  };
  const { hint = "", onNobody, whenPiped, signal } = options;
  if (signal?.aborted) return undefined;
  const route = ownRoute ?? (whenPiped ? "either" : "stdio");
  const fake = options.host && fakeOf(options.host);
  const host = fake ? options.host! : checkedHost(options.host);

  async function findAndUse(
    isRead: boolean,
  ): Promise<Result | string | undefined> {
    const previous = fake ? { unread: "" } : takeOver(question !== undefined);
    const system = fake
      ? undefined
      : await realSystem(host, signal, runFor(previous, options.host, route));
    // The terminal has replied to the first question, and need not do so again.
    if (system && previous.roundTrip !== undefined) {
      system.sendDA1 = () =>
        Promise.resolve({ outcome: "answered", typed: "" });
    }
    const person = await findPerson(host, route, system);
    if (signal?.aborted) return undefined;
    if (typeof person === "string") return person;
    person.isBeingRead ||= isRead;
    return await use({ person, system, options, previous });
  }

  const result =
    await (fake ? findAndUse(false) : takeTurn(findAndUse, signal));
  if (typeof result !== "string") return result;
  const notice = plainLine(`${cannotAsk(question)}: ${result} ${hint}`);
  if (onNobody) onNobody(result);
  else if (fake) fake.output += notice;
  else writeStderr(notice);
  return undefined;
}

/** No later call follows the last answer. Its keys stay until one of them reads the keyboard. */
function takeOver(mayFollow: boolean): HandOver {
  const state = shared();
  const last = state.lastAnswer;
  state.lastAnswer &&= { ...state.lastAnswer, endedBy: undefined };
  return handOver(mayFollow ? last : state.lastAnswer, now());
}

/** The echo is on while programs run, so a question that follows another starts none anew. */
function runFor(
  { follows }: HandOver,
  host: Host | undefined,
  route: Route,
): Run {
  const state = shared();
  const last = state.inspected;
  const isSame = !!follows && last?.route === route && last.host === host;
  state.inspected = isSame ? last : { host, route, outputs: new Map() };
  return remembering(state.inspected.outputs);
}

/** The results of probes whose `typed` has begun a question's line already. */
const spent = new WeakSet<object>();

/** The keys that a probe took were waiting for one question, and not for each. */
function withUnspentKeys(host: Host): Host {
  const { probed } = host;
  if (!probed) return host;
  if (spent.has(probed)) return { ...host, probed: { ...probed, typed: "" } };
  spent.add(probed);
  return host;
}

/**
 * The host, with the program's own arguments unless it has been given flags. It may
 * claim a terminal where there is a pipe, whose text must never answer, so the real
 * streams have the last word.
 */
function checkedHost(given: Host | undefined): Host {
  const real = currentHost();
  const host = withUnspentKeys(given ?? real);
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
