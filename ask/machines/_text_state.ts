// The state of `text`, which _text.ts and _text_stop.ts share.
import type { Editor } from "./_plain_editor.ts";
import type { Asking, QuestionState } from "./_question.ts";
import type { Refusal, TextQuestion } from "./_wording.ts";

/** How a line ends: in one of three answers, or refused. _text_stop.ts explains `stopped`. */
export type Ending = "text" | "default" | "cancel" | Refusal | "stopped";

export interface TextAsking extends Asking {
  /** Starts an empty line, after the question. */
  startEditor(): Editor;
  /** Whether escape sequences are welcome. A dumb terminal also shows whole lines itself. */
  screen: "rich" | "plain" | "dumb";
}

export interface TextState extends QuestionState, TextAsking {
  question: TextQuestion;
  editor: Editor;
  ending?: Ending | undefined;
  /** How long the keyboard must be quiet before that takes effect. */
  quietMs: number;
  /** Whether the last key was Enter, or the end of a marked paste. */
  isClosed: boolean;
  /** The paste that is under way has had a line break. */
  hasBreak: boolean;
  /** How many editing keys have come since the last pause. */
  edits: number;
  /** Whether somebody's fingers may have made the last keys. */
  isByHand: boolean;
}
