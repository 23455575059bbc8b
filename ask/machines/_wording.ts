// What each kind of question says, and how its answers are spelled.

export interface ChoiceQuestion {
  /** A `list` has more choices than there are digits. */
  kind: "confirm" | "choose" | "list";
  /** Plain text that ends where the answer is shown. */
  text: string;
  approvals: Answer[];
  denial: Answer;
  /** What Enter alone gives. */
  preset?: Answer | undefined;
  /** The author has called it routine. */
  typeAhead?: boolean;
}

export interface TextQuestion {
  /** A line that goes before it, and says why it is put again. It may be empty. */
  notice: string;
  text: string;
  /** What is repeated of it after a long silence. */
  reminder: string;
  /** What Enter alone gives, and what is shown for that. */
  preset: string;
  presetWord: string;
  isSecret: boolean;
}

export interface Answer {
  /** What may be typed for it, in lower case. */
  spellings: string[];
  /** What is shown for it. */
  word: string;
  value: unknown;
}

export interface Choice {
  value: unknown;
  label: string;
}

/** What is said of keys that are dropped. */
export const REFUSALS = {
  ahead: "Some keys came too soon, so they were ignored.",
  early: "That came too soon, so it was ignored.",
  late: "That Enter ended the line that was ignored.",
  lines: "That was more than one line, so it was ignored.",
  wrong: "That was not an answer.",
};

export type Refusal = keyof typeof REFUSALS;

export const PAUSE_AND_ANSWER = "Pause for two seconds, then answer again.";

export function yesOrNo(question: string, preset?: boolean): ChoiceQuestion {
  const yes = { spellings: ["y", "yes"], word: "yes", value: true };
  const no = { spellings: ["n", "no"], word: "no", value: false };
  const chosen = [yes, no].find(({ value }) => value === preset);
  return {
    kind: "confirm",
    text: `${plain(question)} Press ${offer(yes, chosen)}, ${
      offer(no, chosen)
    }: `,
    approvals: [yes],
    denial: no,
    preset: chosen,
  };
}

export function oneOf(
  question: string,
  choices: readonly Choice[],
  preset?: unknown,
): ChoiceQuestion {
  const approvals = choices.map(({ value, label }, index) => ({
    spellings: [`${index + 1}`],
    word: plain(label),
    value,
  }));
  const chosen = approvals.find(({ value }) => value === preset);
  const answers = {
    approvals,
    denial: {
      spellings: ["d", "deny", "n", "no"],
      word: "deny",
      value: undefined,
    },
    preset: chosen,
  };

  if (choices.length > 9) {
    const enterAlone = chosen ? ` Enter alone for ${chosen.word},` : "";
    const text = [
      plain(question),
      ...approvals.map(({ spellings, word }) => `${spellings}. ${word}`),
      `Type a number and Enter,${enterAlone} or press d or Esc to deny: `,
    ].join("\n");
    return { kind: "list", text, ...answers };
  }

  const parts = [
    `${plain(question)} Press`,
    ...approvals.map((answer) => `${offer(answer, chosen)},`),
    "d or Esc to deny: ",
  ];
  const line = parts.join(" ");
  const text = line.length < 80 ? line : parts.join("\n");
  return { kind: "choose", text, ...answers };
}

export function anyLine(
  question: string,
  preset: string,
  { isSecret, isDumb, message }: {
    isSecret: boolean;
    isDumb: boolean;
    message?: string | undefined;
  },
): TextQuestion {
  const presetWord = isSecret ? "" : plainLine(preset).trim();
  const notes = [
    ...isSecret ? ["hidden"] : [],
    ...preset ? [`Enter for ${presetWord || "the default"}`] : [],
  ];
  const aside = notes.length > 0 ? ` (${notes.join(", ")})` : "";
  const text = `${plain(question)}${aside}`.trimEnd();
  const notice = message ? `${plain(message).trimEnd()}\n` : "";
  const rest = { notice, preset, presetWord, isSecret };
  // Emacs hides what is typed after this word, and nothing else can hide it there. It
  // asks anew each time that it sees the word.
  return isSecret && isDumb
    ? { text: `${text}\nPassword: `, reminder: "", ...rest }
    : { text: `${text} `, reminder: `${text} `, ...rest };
}

/** Says which key gives an answer. */
function offer(answer: Answer, preset: Answer | undefined): string {
  const orEnter = answer === preset ? " or Enter" : "";
  return `${answer.spellings[0]}${orEnter} for ${answer.word}`;
}

/** Names a question by its first line, so that a log with several of them can be read. */
export function cannotAsk(question = ""): string {
  const first = question.split(/\r?\n/).map((line) => plainLine(line).trim())
    .find(Boolean);
  return first ? `Cannot ask "${first}"` : "Cannot ask";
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
