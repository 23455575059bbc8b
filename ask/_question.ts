// What a question says, and what each answer to it means.
import { expectType } from "../internal/_guards.ts";

export interface Question {
  /** Plain text that ends where the answer is echoed. */
  text: string;
  /** The ways to approve: what is typed for each, and the word that is echoed. */
  approvals: { keys: string[]; word: string }[];
  denial: { keys: string[]; word: string };
}

const [ESC, CTRL_D] = ["\x1b", "\x04"];
const REFUSALS = ["n", "no", ESC, CTRL_D];

export function yesOrNo(question: string): Question {
  expectType("question", question, "string");
  return {
    text: `${plain(question)} Press y for yes, n for no: `,
    approvals: [{ keys: ["y", "yes"], word: "yes" }],
    denial: { keys: REFUSALS, word: "no" },
  };
}

export function oneOf(question: string, choices: readonly string[]): Question {
  expectType("question", question, "string");
  expectType("choices", choices, "array");
  if (choices.length < 1 || choices.length > 9) {
    throw new TypeError(
      `Cannot use choices: expected 1 to 9, got ${choices.length}`,
    );
  }
  const approvals = Array.from(choices, (choice, index) => {
    expectType(`choices[${index}]`, choice, "string");
    return { keys: [`${index + 1}`], word: plain(choice) };
  });

  const parts = [
    `${plain(question)} Press`,
    ...approvals.map(({ keys, word }) => `${keys} for ${word},`),
    "d or Esc to deny: ",
  ];
  const line = parts.join(" ");
  return {
    text: line.length < 80 ? line : parts.join("\n"),
    approvals,
    denial: { keys: ["d", ...REFUSALS], word: "deny" },
  };
}

/** An answer. A denial has no index. */
export interface Answer {
  index?: number;
  word: string;
}

/** What a whole run of keys means, if it is an answer. */
export function answerTo(
  { approvals, denial }: Question,
  run: string,
): Answer | undefined {
  const typed = run.toLowerCase();
  if (denial.keys.includes(typed)) return denial;
  const index = approvals.findIndex(({ keys }) => keys.includes(typed));
  if (index >= 0) return { index, word: approvals[index]!.word };
}

/** The line that says why nobody was asked. */
export function notice(reason: string, hint: string): string {
  return `${
    plain(`Cannot ask: ${reason} ${hint}`).replaceAll("\n", " ").trim()
  }\n`;
}

/** The caller's text, with colour codes dropped and other control characters shown. */
function plain(text: string): string {
  // deno-lint-ignore no-control-regex
  return text.replace(/\x1b\[[\d;:]*m/g, "").replace(
    /(?!\n)\p{Cc}/gu,
    (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}
