// Runs a question, or the wait before a prompt library, on a real keyboard.
import { currentHost } from "../../adapters/current_host.ts";
import { DA1 } from "../../parsers/_replies.ts";
import type { Person } from "../../probe/_person.ts";
import { now, pause } from "../../system/_clock.ts";
import { isDenoBefore } from "../../system/_deno.ts";
import { type Keyboard, openKeyboard } from "../../system/_keyboard.ts";
import { shared, type Signal } from "../../system/_shared.ts";
import { writeStderr } from "../../system/_stderr.ts";
import {
  type Machine,
  type MachineState,
  SILENCE_MS,
} from "../machines/_machine.ts";
import type { Answer } from "../machines/_wording.ts";

/** How often the keyboard is read just after a key, and how often while it is idle. */
const [BUSY_POLL_MS, IDLE_POLL_MS] = [10, 80];
const BUSY_MS = 1200;

/** How long after DA1 an abort waits for the reply, which would land in the shell. */
const ABORT_MS = 500;

/** The answer, or why there can be none, or `undefined` if it was cut short. */
export async function runOnTerminal<State extends MachineState>(
  { host, keys, takesDA1, isBeingRead }: Person,
  signal: Signal,
  machineFor: (
    size: Keyboard["size"],
  ) => Machine<State> | Promise<Machine<State>>,
): Promise<Answer | string | undefined> {
  if (isBeingRead) {
    throw new Error(
      "Cannot ask: the program is reading stdin; stop its spinner, prompt or listener first",
    );
  }
  if (isDenoBefore([2, 0, 0])) {
    throw new Error("Cannot ask: this package needs Deno 2 or later");
  }

  const keyboard = await openKeyboard(keys);
  if (typeof keyboard === "string") return keyboard;
  const size = host.isTTY.stderr
    ? () => currentHost().size?.("stderr")
    : keyboard.size;
  let outcome: MachineState["outcome"];
  try {
    outcome = await runMachine(keyboard, await machineFor(size), {
      sendsDA1: takesDA1,
      hasNoWindow: size()?.columns === 0,
      typed: host.probed?.typed ?? "",
      show: host.isTTY.stderr ? writeStderr : keyboard.write,
      isAborted: () => !!signal?.aborted,
    });
  } finally {
    await keyboard.close();
    shared().lastAskedAt = now();
  }

  if (outcome !== "silence") return outcome;
  const grant = host.canRead?.("FORCE_TTY") === false
    ? ", and grant --allow-env=FORCE_TTY"
    : "";
  return `The terminal did not reply, and nobody answered in ${
    SILENCE_MS / 1000
  } seconds; run this in another terminal, or in a test that drives a pty set FORCE_TTY=1 for this command${grant}.`;
}

interface Run {
  sendsDA1: boolean;
  /** ssh gives a terminal of 0 columns to a command whose keys are piped text. */
  hasNoWindow: boolean;
  /** Keys that a query took just before. */
  typed: string;
  show(text: string): void;
  isAborted(): boolean;
}

/** How it ended, or `undefined` if it was cut short. */
export async function runMachine<State extends MachineState>(
  keyboard: Keyboard,
  machine: Machine<State>,
  run: Run,
): Promise<State["outcome"]> {
  const { sendsDA1, hasNoWindow, typed, show, isAborted } = run;
  const common = shared();

  const taken = new TextEncoder().encode(typed);
  const waiting = Uint8Array.from([...taken, ...keyboard.read() ?? []]);
  const setting = { sendsDA1, mayBePiped: hasNoWindow || common.mayBePiped };
  let state = machine.begin(setting, waiting, now());
  if (!state.signal) show((sendsDA1 ? DA1 : "") + state.output);

  while (!state.outcome && !state.signal) {
    const time = now();
    const isBusy =
      time - Math.max(state.startedAt, state.parser.lastByteAt) < BUSY_MS;
    await pause(isBusy ? BUSY_POLL_MS : IDLE_POLL_MS);

    const isReplyNear = state.awaitsReply && time - state.startedAt < ABORT_MS;
    const bytes = isAborted() && !isReplyNear ? undefined : keyboard.read();
    if (!bytes) break;
    // A stream hands keys over a turn late, so silence is known only up to the pause.
    state = machine.advance(state, bytes, bytes.length > 0 ? now() : time);
    if (state.output) show(state.output);
  }
  common.hasUnansweredQuery ||= state.awaitsReply;
  common.mayBePiped = state.mayBePiped && state.outcome === "silence";

  if (state.signal) await keyboard.raise(state.signal);
  // Whoever stopped the job is there, and the shell has written over the question.
  if (state.signal === "SIGTSTP" && await keyboard.start()) {
    const again = { ...run, sendsDA1: false, typed: "" };
    return await runMachine(keyboard, machine, again);
  }
  if (state.outcome && !isAborted()) return state.outcome;

  await keyboard.close();
  show(machine.closingOutput(state));
}
