// The editor for a secret, and for a terminal where redrawing is unwelcome. It can
// only erase, and bring back an earlier line.
import { BACKSPACES, CTRL_U, ESC } from "../../parsers/_keys.ts";
import {
  commonStart,
  retype,
  widthOf,
  withoutLastCharacter,
} from "./_screen.ts";

/** Holds the line of `text`, and draws it after the question. */
export interface Editor {
  /** Inserts characters at the cursor. */
  insert(text: string): void;
  /** Acts on an editing key, and ignores any other. */
  press(key: string): void;
  text(): string;
  /** What brings the screen up to date. */
  draw(): string;
}

/** Ctrl+W, and Alt+Backspace. */
export const WORD_ERASERS = ["\x17", ...BACKSPACES.map((key) => ESC + key)];

/** Up and Down, in both of their forms, and Ctrl+P and Ctrl+N. */
export const OLDER = [`${ESC}[A`, `${ESC}OA`, "\x10"];
export const NEWER = [`${ESC}[B`, `${ESC}OB`, "\x0e"];

/** `history` has the lines that Up brings back, the newest first. */
export function plainEditor(
  question: string,
  echo: "text" | "stars" | "nothing",
  columnsNow: () => number,
  history: readonly string[] = [],
): Editor {
  const prompt = question.split("\n").at(-1)!;
  let [line, drawnLine, shown] = ["", "", ""];
  let stepsBack = 0;

  function recall(steps: number): void {
    if (steps < 0 || steps > history.length) return;
    stepsBack = steps;
    line = history[steps - 1] ?? "";
  }

  function echoOf(columns: number): string {
    if (echo === "text") return line.replaceAll("\t", " ");
    const room = columns - 1 - widthOf(prompt, columns) % columns;
    const count = [...line.replace(/\p{M}/gu, "")].length;
    return echo === "stars" ? "*".repeat(Math.min(count, room)) : "";
  }

  return {
    insert(text) {
      line += text;
    },
    press(key) {
      if (BACKSPACES.includes(key)) line = withoutLastCharacter(line);
      else if (key === CTRL_U) line = "";
      else if (OLDER.includes(key)) recall(stepsBack + 1);
      else if (NEWER.includes(key)) recall(stepsBack - 1);
      else if (WORD_ERASERS.includes(key)) {
        line = line.trimEnd().replace(/(?<!\S)\S+$/, "");
      }
    },
    text: () => line,
    draw() {
      if (line === drawnLine) return "";
      const columns = columnsNow();
      const [before, after] = [shown, echoOf(columns)];
      [drawnLine, shown] = [line, after];

      const rowOf = (text: string) =>
        Math.floor(widthOf(prompt + text, columns) / columns);
      return rowOf(commonStart(before, after)) === rowOf(before)
        ? retype(before, after)
        : `\n${question}${after}`;
    },
  };
}
