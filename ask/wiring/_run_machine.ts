// Runs a question, or the wait before a prompt library, on a real keyboard.
import { currentHost } from "../../adapters/current_host.ts";
import type { Host } from "../../internal/_host.ts";
import { DA1 } from "../../parsers/_replies.ts";
import type { Person } from "../../probe/_person.ts";
import { now, pause } from "../../system/_clock.ts";
import { isDenoBefore } from "../../system/_deno.ts";
import {
  type Keyboard,
  type KeyboardOptions,
  openKeyboard,
} from "../../system/_keyboard.ts";
import { shared, type Signal } from "../../system/_shared.ts";
import { writeStderr } from "../../system/_stderr.ts";
import type { HandOver } from "../machines/_hand_over.ts";
import {
  type Machine,
  type MachineState,
  PAUSE_MS,
  type Setting,
  SILENCE_MS,
} from "../machines/_machine.ts";
import { MISSED_MS } from "../machines/_missed.ts";
import { onTerminal } from "./_terminal_host.ts";

/** How often the keyboard is read just after a key, and how often while it is idle. */
const [BUSY_POLL_MS, IDLE_POLL_MS] = [10, 80];
const BUSY_MS = MISSED_MS + 100;

/** How long after DA1 an abort waits for the reply, which would land in the shell. */
const ABORT_MS = 500;

/** How long it waits at most for a line that is being typed, whose rest would land there. */
const ABORT_MID_LINE_MS = 5000;

export interface RunOptions extends KeyboardOptions {
  signal: Signal;
  previous: HandOver;
}

/** The last state, which has no outcome if it was cut short, or else why there is no answer. */
export async function runOnTerminal<State extends MachineState>(
  { host, keys, takesDA1, isBeingRead }: Person,
  machineFor: (host: Host) => Machine<State> | Promise<Machine<State>>,
  { signal, previous: { unread, ...handed }, ...options }: RunOptions,
): Promise<State | string> {
  if (isBeingRead) {
    throw new Error(
      "Cannot ask: the program is reading stdin; stop its spinner, prompt or listener first",
    );
  }
  if (isDenoBefore([2, 0, 0])) {
    throw new Error("Cannot ask: this package needs Deno 2 or later");
  }

  const isHurried = !!handed.follows;
  const keyboard = await openKeyboard(keys, { ...options, isHurried });
  if (typeof keyboard === "string") return keyboard;
  shared().lastAnswer = undefined;
  const size = host.isTTY.stderr
    ? () => currentHost().size?.("stderr")
    : keyboard.size;
  let state: State;
  try {
    state = await runMachine(
      keyboard,
      await machineFor(onTerminal(host, size)),
      {
        ...handed,
        takesDA1,
        isWindows: host.platform === "win32",
        hasNoWindow: size()?.columns === 0,
        typed: unread + (host.probed?.typed ?? ""),
        show: host.isTTY.stderr ? writeStderr : keyboard.write,
        isAborted: () => !!signal?.aborted,
      },
    );
  } finally {
    await keyboard.close();
    shared().lastAskedAt = now();
  }

  if (state.outcome !== "silence") return state;
  const grant = host.canRead?.("FORCE_TTY") === false
    ? ", and grant --allow-env=FORCE_TTY"
    : "";
  return `The terminal did not reply, and nobody answered in ${
    SILENCE_MS / 1000
  } seconds; run this in another terminal, or in a test that drives a pty set FORCE_TTY=1 for this command${grant}.`;
}

interface Run extends Omit<Setting, "mayBePiped"> {
  /** ssh gives a terminal of 0 columns to a command whose keys are piped text. */
  hasNoWindow: boolean;
  /** Keys that a query or a question took just before. */
  typed: string;
  show(text: string): void;
  isAborted(): boolean;
}

/** Closes the keyboard, and gives the last state. It has no outcome if it was cut short. */
export async function runMachine<State extends MachineState>(
  keyboard: Keyboard,
  machine: Machine<State>,
  run: Run,
): Promise<State> {
  const { hasNoWindow, typed, show, isAborted, ...setting } = run;
  const common = shared();

  const taken = new TextEncoder().encode(typed);
  const waiting = Uint8Array.from([...taken, ...keyboard.read() ?? []]);
  const mayBePiped = hasNoWindow || common.mayBePiped;
  const state = machine.begin({ ...setting, mayBePiped }, waiting, now());
  if (!state.signal) show((state.awaitsReply ? DA1 : "") + state.output);

  let abortedAt: number | undefined;
  /** Whether an abort must wait, so that the shell does not get what is still to come. */
  function isMoreComing(time: number): boolean {
    abortedAt ??= time;
    if (state.awaitsReply && time - state.startedAt < ABORT_MS) return true;
    return time - abortedAt < ABORT_MID_LINE_MS &&
      state.readAt - Math.max(abortedAt, state.lastKeyAt) < PAUSE_MS &&
      !!machine.isMidLine?.(state);
  }

  while (!state.outcome && !state.signal) {
    const time = now();
    const isBusy =
      time - Math.max(state.startedAt, state.parser.lastByteAt) < BUSY_MS;
    await pause(isBusy ? BUSY_POLL_MS : IDLE_POLL_MS);

    if (isAborted() && !isMoreComing(time)) break;
    const bytes = keyboard.read();
    if (!bytes) break;
    // A stream hands keys over a turn late, so silence is known only up to the pause.
    machine.advance(state, bytes, bytes.length > 0 ? now() : time);
    if (state.output) show(state.output);
  }
  common.hasUnansweredQuery ||= state.awaitsReply;
  common.mayBePiped = state.mayBePiped && state.outcome === "silence";

  if (state.signal) await keyboard.raise(state.signal);
  // Whoever stopped the job is there, and the shell has written over the question.
  if (state.signal === "SIGTSTP" && await keyboard.start()) {
    const { roundTrip, missed } = state;
    const again: Run = {
      ...run,
      follows: "key",
      isAfterKey: true,
      roundTrip,
      missed,
      draft: machine.draftOf?.(state),
      typed: "",
    };
    return await runMachine(keyboard, machine, again);
  }
  const isCutShort = !state.outcome || !!state.signal || isAborted();
  state.unread += await keyboard.close();
  if (!isCutShort) return state;
  show(machine.closingOutput(state));
  return { ...state, outcome: undefined, endedBy: undefined };
}
