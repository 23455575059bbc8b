// readline as a line editor, and nothing more. It gets keys from us and hands back what
// it would draw, so it never touches the terminal, its mode or a signal.
import { BACKSPACES, CTRL_D, ESC } from "../../parsers/_keys.ts";
import { builtin } from "../../system/_builtins.ts";
import {
  type Editor,
  NEWER,
  OLDER,
  WORD_ERASERS,
} from "../machines/_plain_editor.ts";

const DELETE = `${ESC}[3~`;

/** readline would type the tail of a sequence that it cannot parse, so it gets only these. */
const EDITING_KEYS = [
  ...BACKSPACES,
  ...WORD_ERASERS,
  ...OLDER,
  ...NEWER,
  // With Ctrl.
  ...[..."ABEFKLUY^_"].map((key) =>
    String.fromCharCode(key.charCodeAt(0) - 64)
  ),
  ...[
    // With Alt.
    ...["b", "d", "f", "y"],
    // Left and Right, also with Alt or Ctrl.
    ...["[D", "[C", "OD", "OC", "[1;3D", "[1;3C", "[1;5D", "[1;5C"],
    // Home and End, and Delete, also with Ctrl.
    ...["[H", "[F", "OH", "OF", "[1~", "[4~", "[7~", "[8~", "[3~", "[3;5~"],
  ].map((rest) => ESC + rest),
];

/** Gives a function that starts an editor after this question, which is on the screen. */
export async function loadReadlineEditor(
  question: string,
  columns: () => number,
  history: readonly string[],
): Promise<() => Editor> {
  const [{ createInterface }, { Readable, Writable }] = await Promise.all([
    builtin("readline"),
    builtin("stream"),
  ]);
  const prompt = question.split("\n").at(-1)!;
  return () => {
    let [drawn, run] = ["", ""];
    const input = new Readable({ read() {} });
    const output = Object.assign(new Writable(), {
      columns: columns(),
      write(text: string) {
        drawn += text;
        return true;
      },
    });
    const lines = createInterface({
      input,
      output,
      prompt,
      terminal: true,
      history: [...history],
    });

    /** Makes readline count the rows above the cursor, which a redraw has to erase. */
    function countRows(): void {
      const kept = drawn;
      lines.prompt(true);
      drawn = kept;
    }

    /** Characters go in as whole runs. One at a time, a long paste would stall Deno. */
    function flush(): void {
      if (!run) return;
      lines.write(run);
      run = "";
      // Deno's does not count again when text wraps.
      countRows();
    }

    countRows();
    return {
      insert(text) {
        run += text;
      },
      press(given) {
        // readline would close itself at Ctrl+D, if the line has just become empty.
        const key = given === CTRL_D ? DELETE : given;
        if (!EDITING_KEYS.includes(key)) return;
        flush();
        output.columns = columns();
        input.emit("data", key);
      },
      text() {
        flush();
        return lines.line;
      },
      draw() {
        flush();
        const taken = drawn;
        drawn = "";
        return taken;
      },
    };
  };
}
