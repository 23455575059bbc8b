import type { Decision, Explanation } from "../policy/mod.ts";

interface Question {
  help: string;
  ask(answers: Explanation): Decision<boolean>;
}

/** What `roundel-terminal is` can be asked. */
export const QUESTIONS: ReadonlyMap<string, Question> = new Map(
  Object.entries<Question>({
    interactive: {
      help: "stdin is a terminal, outside CI and the five commonest agents",
      ask: ({ interactive }) => interactive,
    },
    unicode: {
      help: "the terminal can draw Unicode symbols",
      ask: ({ unicode }) => unicode,
    },
    person: {
      help: "a question on stderr will reach a person",
      ask: ({ canAsk }) => canAsk,
    },
    agent: {
      help: "a coding agent is running this",
      ask: ({ isAgent }) => isAgent,
    },
    ci: { help: "this is a CI build", ask: ({ isCI }) => isCI },
    color: {
      help: "colour is welcome on stdout",
      ask: ({ colorLevel }) => ({ ...colorLevel, value: colorLevel.value > 0 }),
    },
    motion: {
      help: "a spinner is welcome on stdout",
      ask: ({ canAnimate }) => canAnimate,
    },
    hyperlinks: {
      help: "links on stdout will be drawn",
      ask: ({ canHyperlink }) => canHyperlink,
    },
    progress: {
      help: "the terminal shows a progress bar of its own",
      ask: ({ canShowProgress }) => canShowProgress,
    },
    images: {
      help: "the terminal draws images",
      ask: ({ imageProtocol }) => ({
        ...imageProtocol,
        value: !!imageProtocol.value,
      }),
    },
    notifications: {
      help: "the terminal raises notifications",
      ask: ({ notifyProtocol }) => ({
        ...notifyProtocol,
        value: !!notifyProtocol.value,
      }),
    },
    clipboard: {
      help: "the terminal lets a program write the clipboard",
      ask: ({ canCopy }) => canCopy,
    },
    browser: {
      help: "a browser can be opened",
      ask: ({ canOpenBrowser }) => canOpenBrowser,
    },
    pager: {
      help: "a pager is welcome",
      ask: ({ canPage }) => canPage,
    },
    light: {
      help: "the background is known to be light",
      ask: ({ theme }) => ({ ...theme, value: theme.value === "light" }),
    },
    dark: {
      help: "the background is known to be dark",
      ask: ({ theme }) => ({ ...theme, value: theme.value === "dark" }),
    },
    ssh: { help: "this is an ssh session", ask: ({ isSSH }) => isSSH },
    wsl: { help: "this is WSL", ask: ({ isWSL }) => isWSL },
    container: {
      help: "this is a container",
      ask: ({ isContainer }) => isContainer,
    },
  }),
);
