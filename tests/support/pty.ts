// Drives a program in a real pseudo-terminal.
import { join } from "node:path";
import { ROOT } from "../../npm/manifest.mjs";
import {
  BUN,
  DEADLINE_MS,
  environment,
  type Options,
  spawn,
  WINDOWS,
} from "./run.ts";

/** Test options for what needs a POSIX terminal, shell or signals. */
export const POSIX = { ignore: WINDOWS };
export const LINUX = { ignore: Deno.build.os !== "linux" };

/**
 * Plays a terminal: answers each query, which ends in DA1, by calling `reply`.
 */
export function onQuery(
  { watch }: Keyboard,
  reply: (query: string) => unknown,
): void {
  let unseen = "";
  watch((text) => {
    const queries = (unseen + text).split("\x1b[c");
    unseen = queries.pop()!;
    queries.forEach(reply);
  });
}

/** The values that a fixture printed, each between `<` and `>`. */
export function printed(screen: string): unknown[] {
  return [...screen.matchAll(/<([[{].*[\]}])>/g)].map(([, json]) =>
    JSON.parse(json!)
  );
}

/** A command that first gives its terminal this many columns. */
export function withColumns(columns: number, command: string[]): string[] {
  return ["sh", "-c", `stty cols ${columns}; exec "$@"`, "sh", ...command];
}

// deno-lint-ignore no-control-regex
const PASTE_MODE = /\x1b\[\?2004[hl]/g;

export interface Ending {
  code: number;
  /** All that was written to the terminal but `pasteModes`, with `\n` for line breaks. */
  screen: string;
  /** An `h` for each time that bracketed paste was turned on, and an `l` for off. */
  pasteModes: string;
  /** Whether the terminal's modes are back as they were. */
  restored: boolean;
}

export interface Keyboard {
  type(keys: string): Promise<void>;
  signal(name: Deno.Signal): Promise<void>;
  resize(columns: number, rows: number): Promise<void>;
  /** Calls the listener with all that the screen gets, from the start. */
  watch(listener: (text: string) => void): void;
  /** Resolves once the screen has the text; rejects if the program ends first. */
  waitFor(text: string, times?: number): Promise<void>;
}

/**
 * Runs a command in a terminal, with `act` as the person at the keyboard. A
 * program that still runs at the deadline is killed, and the call throws.
 */
export async function inTerminal(
  command: string[],
  { env, cwd = ROOT, act, answer, link }: Options & {
    /** What the terminal itself replies to DA1, with no trip through this process. */
    answer?: string;
    /** The round trip between the program and the terminal, in milliseconds. */
    link?: number | undefined;
    act?: (keyboard: Keyboard) => Promise<void>;
  } = {},
): Promise<Ending> {
  const host = spawn([
    BUN,
    join(ROOT, "tests/support/pty_host.mjs"),
    JSON.stringify({
      command,
      cwd,
      answer,
      link,
      env: environment({ TERM: "xterm-256color", ...env }),
    }),
  ]);
  const orders = host.stdin.getWriter();
  // The program may have ended by now.
  const send = (order: object) =>
    orders.write(new TextEncoder().encode(`${JSON.stringify(order)}\n`)).catch(
      () => {},
    );
  const kill = () => orders.close().catch(() => {});

  let hung = false;
  const timer = setTimeout(() => {
    hung = true;
    kill();
  }, DEADLINE_MS);

  let screen = "";
  const listeners: ((text: string) => void)[] = [];
  const watch = (listener: (text: string) => void) => {
    listeners.push(listener);
    listener(screen);
  };
  const ended = (async () => {
    for await (const text of host.stdout.pipeThrough(new TextDecoderStream())) {
      screen += text;
      for (const listener of listeners) listener(text);
    }
  })();
  const verdict = new Response(host.stderr).text();

  try {
    await act?.({
      // As bytes, since readline would end the order at U+2028.
      type: (keys) => send({ keys: [...new TextEncoder().encode(keys)] }),
      signal: (signal) => send({ signal }),
      resize: (...size) => send({ size }),
      watch,
      waitFor: (text, times = 1) =>
        new Promise((resolve, reject) => {
          watch(() => screen.split(text).length > times && resolve());
          ended.then(() =>
            reject(new Error(`Never showed "${text}":\n${screen}`))
          );
        }),
    });
    await ended;
  } finally {
    clearTimeout(timer);
    await kill();
    await Promise.all([ended, verdict, host.status]);
  }

  if (hung) throw new Error(`Hung: ${command.join(" ")}\n${screen}`);
  return {
    ...JSON.parse(await verdict),
    screen: screen.replace(PASTE_MODE, "").replaceAll("\r\n", "\n"),
    pasteModes: screen.match(PASTE_MODE)?.map((mode) => mode.at(-1)).join("") ??
      "",
  };
}

/** The same, in a terminal that answers DA1 as real ones do. */
export const atTerminal: typeof inTerminal = (command, options) =>
  inTerminal(command, { answer: "\x1b[?62;c", ...options });
