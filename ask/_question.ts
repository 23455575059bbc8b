// What each kind of question says, and which keys answer it.
import { ESC } from "./_keys.ts";

export interface Question {
  /** A `list` has more choices than there are digits. `space` comes before a prompt library. */
  kind: "confirm" | "choose" | "list" | "space";
  /** Plain text that ends where the answer is shown. */
  text: string;
  /** The ways to approve, in order. */
  approvals: Answer[];
  denial: Answer;
}

export interface Answer {
  /** What may be typed for it, in lower case. */
  keys: string[];
  /** What is shown for it. */
  word: string;
}

const CTRL_D = "\x04";
const NO = ["n", "no", ESC, CTRL_D];

export function yesOrNo(question: string): Question {
  return {
    kind: "confirm",
    text: `${plain(question)} Press y for yes, n for no: `,
    approvals: [{ keys: ["y", "yes"], word: "yes" }],
    denial: { keys: NO, word: "no" },
  };
}

export function oneOf(question: string, choices: readonly string[]): Question {
  const approvals = choices.map((choice, index) => ({
    keys: [`${index + 1}`],
    word: plain(choice),
  }));
  const denial = { keys: ["d", "deny", ...NO], word: "deny" };

  if (choices.length > 9) {
    const text = [
      plain(question),
      ...approvals.map(({ keys, word }) => `${keys}. ${word}`),
      "Type a number and Enter, or press d or Esc to deny: ",
    ].join("\n");
    return { kind: "list", text, approvals, denial };
  }

  const parts = [
    `${plain(question)} Press`,
    ...approvals.map(({ keys, word }) => `${keys} for ${word},`),
    "d or Esc to deny: ",
  ];
  const line = parts.join(" ");
  const text = line.length < 80 ? line : parts.join("\n");
  return { kind: "choose", text, approvals, denial };
}

/** With "any key", an impatient Enter would end the wait, and the next one approve a prompt. */
export const PRESS_SPACE: Question = {
  kind: "space",
  text: "Press Space to go on. ",
  approvals: [{ keys: [" "], word: "" }],
  denial: { keys: [], word: "" },
};

/** Keys as they are compared. NFKC makes `y` of an input method's full-width letter. */
export function normalize(keys: string): string {
  const bytes = Uint8Array.from(keys, (key) => key.charCodeAt(0));
  return new TextDecoder().decode(bytes).normalize("NFKC").toLowerCase();
}

/** One key, up to five times. More than that is a key that is held down. */
const REPEATED = /^(.)\1{1,4}$/;

/** The answer that these keys give, if they give one. */
export function answerTo(
  { kind, approvals, denial }: Question,
  keys: string,
): Answer | undefined {
  const text = normalize(keys);
  if (kind === "space") return /^ +$/.test(text) ? approvals[0] : undefined;

  const typed = text.trim();
  const once = (keys: string) => keys.replace(REPEATED, "$1");
  const denying = {
    confirm: typed.charAt(0),
    choose: once(typed),
    // A number that was begun may be given up.
    list: once(typed.replace(/^\d+/, "")),
  };
  if (denial.keys.includes(denying[kind])) return denial;
  const approving = kind === "list" ? typed : once(typed);
  return approvals.find(({ keys }) => keys.includes(approving));
}

/** The caller's text as one plain line. */
export function plainLine(text: string): string {
  return `${plain(text).replaceAll("\n", " ").trim()}\n`;
}

/** The caller's text, with colour codes dropped and other control characters shown. */
function plain(text: string): string {
  // deno-lint-ignore no-control-regex
  return text.replace(/\x1b\[[\d;:]*m/g, "").replace(
    /(?!\n)\p{Cc}/gu,
    (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}
