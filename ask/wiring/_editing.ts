// Lets readline edit and draw the line of `text`. The dialogue still says which keys
// count, and when the line ends.
import type { Editor } from "../../system/_editor.ts";
import type { ChoiceState } from "../machines/_choice.ts";
import type { Machine } from "../machines/_machine.ts";
import { CTRL_D, isControl } from "../machines/_choice_line.ts";

const [DELETE, END] = ["\x1b[3~", "\x05"];

export function withEditing(
  machine: Machine<ChoiceState>,
  startEditor: () => Editor,
): Machine<ChoiceState> {
  let editor: Editor | undefined;

  /** Moves the cursor past the line, where other output can follow. */
  function leave(): string {
    editor?.press(END);
    const output = editor?.takeOutput() ?? "";
    editor = undefined;
    return output;
  }

  return {
    begin(...start) {
      editor = undefined;
      return machine.begin(...start);
    },
    advance(before, bytes, time) {
      const state = machine.advance(before, bytes, time);
      const { line, edits, isHeld } = state;
      // What was held is still to be drawn, and need not be if it is lost.
      if (before.isHeld && (!line || line.isEarly)) editor = undefined;

      if (line && !line.isEarly && line.paste !== "lines") {
        if (edits.length > 0) edit(editor ??= startEditor(), edits);
        state.line = { ...line, typed: editor?.text() ?? line.typed };
      }
      if (isHeld) return state;
      const isOver = state.output || state.signal || !line;
      const drawn = isOver ? leave() : editor?.takeOutput() ?? "";
      return { ...state, output: drawn + state.output };
    },
    closingOutput: (state) => leave() + machine.closingOutput(state),
  };
}

/** Characters go in as whole runs. One at a time, a long paste would stall Deno. */
function edit(editor: Editor, keys: string[]): void {
  let run = "";
  for (const key of keys) {
    if (!isControl(key)) {
      run += key;
      continue;
    }
    if (run) editor.insert(run);
    run = "";
    // readline would close itself at Ctrl+D, if the line has just become empty.
    editor.press(key === CTRL_D ? DELETE : key);
  }
  if (run) editor.insert(run);
}
