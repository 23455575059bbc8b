// readline as a line editor, and nothing more. It gets keys from us and hands back what
// it would draw, so it never touches the terminal, its mode or a signal.
import { builtin } from "./_builtins.ts";

export interface Editor {
  /** Inserts characters at the cursor. */
  insert(text: string): void;
  /** Acts on a control key or an escape sequence. */
  press(key: string): void;
  text(): string;
  /** What it has drawn since the last call. */
  takeOutput(): string;
}

/** Gives a function that starts an editor after this prompt, which is on the screen. */
export async function loadEditor(): Promise<
  (prompt: string, columns: () => number | undefined) => Editor
> {
  const [{ createInterface }, { Readable, Writable }] = await Promise.all([
    builtin("readline"),
    builtin("stream"),
  ]);
  return (prompt, columns) => {
    let drawn = "";
    const input = new Readable({ read() {} });
    const output = Object.assign(new Writable(), {
      columns: columns(),
      write(text: string) {
        drawn += text;
        return true;
      },
    });
    const lines = createInterface({ input, output, prompt, terminal: true });
    /** Makes readline count the rows above the cursor, which a redraw has to erase. */
    function countRows(): void {
      const kept = drawn;
      lines.prompt(true);
      drawn = kept;
    }
    countRows();
    return {
      insert(text) {
        lines.write(text);
        // Deno's does not count again when text wraps.
        countRows();
      },
      press(key) {
        output.columns = columns();
        input.emit("data", key);
      },
      text: () => lines.line,
      takeOutput() {
        const taken = drawn;
        drawn = "";
        return taken;
      },
    };
  };
}
