// The wait before a prompt library.
//
// A library takes any key at once, and many take Enter for yes. So the wait drops keys
// until the keyboard is quiet, and ends unseen if the terminal has replied to DA1 by then.
// With no reply in 2 seconds, or with Enter still coming, it asks for Space. "Any key"
// would let an impatient Enter end the wait, and the next one approve the prompt. After a
// missed answer the keyboard must be quiet for longer, as _missed.ts has it.
import { ENTER } from "../../parsers/_keys.ts";
import { hasEndedAtEnter, type Line, NEW_LINE, withKey } from "./_line.ts";
import {
  type Machine,
  type MachineState,
  MOST_KEYS,
  PAUSE_MS,
  READING_MS,
  readKeys,
  REPLY_MS,
  startState,
  TAPPING_MS,
} from "./_machine.ts";
import { REFUSALS } from "./_wording.ts";

export const PRESS_SPACE = "Press Space to go on. ";

/** A second key for an earlier question comes within this time of its end. */
const AFTER_QUESTION_MS = 500;

interface Wait extends MachineState {
  /** `unseen` needs the reply, if DA1 was sent. `asking` needs Space. */
  stage: "unseen" | "asking" | "pressed";
  /** The prompt starts no sooner. */
  quietAt: number;
  /** A person at a terminal that gives no reply may have tapped Enter, but has a window. */
  takesOnlyReply: boolean;
  line?: Line | undefined;
}

/** `lastAskedAt` is when an earlier question or prompt ended. */
export function waitMachine(lastAskedAt = -Infinity): Machine<Wait> {
  return {
    begin(setting, waiting, time) {
      const { state, keys } = startState(setting, waiting, time);
      const wait: Wait = {
        ...state,
        stage: "unseen",
        quietAt: lastAskedAt + AFTER_QUESTION_MS,
        takesOnlyReply: setting.mayBePiped,
      };
      for (const key of keys) takeKey(wait, key);
      return wait;
    },
    advance,
    closingOutput: ({ stage }) => stage === "asking" ? "\n" : "",
  };
}

function advance(wait: Wait, bytes: Uint8Array, time: number): void {
  const { keys, isQuiet } = readKeys(wait, bytes, time);
  if (wait.signal) return;

  for (const key of keys) takeKey(wait, key);
  const mayBeHeard = !(wait.takesOnlyReply && wait.awaitsReply);
  const isOverdue = time - wait.startedAt >= REPLY_MS &&
    (wait.awaitsReply || keys.includes(ENTER));
  if (wait.stage === "unseen" && isOverdue && mayBeHeard) {
    wait.stage = "asking";
    wait.output += PRESS_SPACE;
  }
  if (isQuiet) takePause(wait);

  const isFound = wait.stage === "pressed" ||
    (wait.stage === "unseen" && !wait.awaitsReply);
  if (isFound && isQuiet && time >= wait.quietAt && !wait.missed) {
    wait.outcome = { value: true };
  } else if (wait.awaitsReply && time >= wait.deadline && !isSpace(wait.line)) {
    wait.outcome = "silence";
    if (wait.stage === "asking") wait.output += "\n";
  }
}

function takeKey(wait: Wait, key: string): void {
  const { stage, line, readAt } = wait;
  const quiet = key === ENTER ? TAPPING_MS : READING_MS;
  wait.quietAt = Math.max(wait.quietAt, readAt + quiet);
  // Enters after the Space are only impatience.
  if (stage === "asking" && !(key === ENTER && isSpace(line))) {
    wait.line = withKey(line ?? NEW_LINE, key, readAt);
  }
}

function isSpace(line: Line | undefined): boolean {
  return !!line && !line.paste && line.typed.length <= MOST_KEYS &&
    /^[ \u3000]+$/.test(line.typed);
}

function takePause(wait: Wait): void {
  const { line, readAt } = wait;
  if (!line) return;
  const quiet = readAt - line.lastKeyAt;
  if (quiet < PAUSE_MS && !hasEndedAtEnter(line, quiet)) return;

  wait.line = undefined;
  if (isSpace(line) || (!line.paste && !wait.mayBePiped)) {
    wait.deadline = Infinity;
  }
  if (isSpace(line)) {
    wait.stage = "pressed";
    wait.output += "\n";
  } else wait.output += `\n${REFUSALS.wrong}\n${PRESS_SPACE}`;
}
