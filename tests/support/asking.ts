// @ts-nocheck: tests need no annotations
// Puts a fixture's questions to a scripted person, on every runtime at once.
import { it } from "@std/testing/bdd";
import { setTimeout as pause } from "node:timers/promises";
import headless from "@xterm/headless";
import { person } from "./person.ts";
import { reply, scene } from "./probing.ts";
import { POSIX } from "./pty.ts";
import { BY_PS, DENO_RUN, forEach, RUNTIMES } from "./run.ts";

export const ASKING = "tests/fixtures/asking.mjs";
export const QUESTION = "Go? Press y for yes, n for no: ";

/** Deno with this one grant sees no process, and reads stdin. */
export const DENO_ENV = [
  ...DENO_RUN,
  "--allow-env",
  "--node-modules-dir=manual",
];

const DENO_BARE = [...DENO_RUN, "--node-modules-dir=manual"];

export const EACH_RUNTIME = { ...RUNTIMES, "deno with no flag": DENO_BARE };
/** Those, and each as on a Mac. */
export const EACH_SYSTEM = { ...EACH_RUNTIME, ...BY_PS };
const STARTS = { ...RUNTIMES, ...BY_PS, "deno with --allow-env": DENO_ENV };

/** A terminal at the far end of a link with this round trip. */
export const lagging = (ms) => ({
  respond: (far) => pause(ms).then(() => reply(far)),
});

/** A script that goes on with `fg` after Ctrl+Z, and says if the mode was restored meanwhile. */
export const WITH_FG =
  `set -m; "$@"; [ "$mode" = "$(modes)" ] && echo Cooked.; fg >/dev/null`;

export const MUTE = { respond() {} };

/** What a real emulator makes of the output, from the question to the answer. */
export async function drawn(screen, cols = 80) {
  const terminal = new headless.Terminal({
    cols,
    convertEol: true,
    allowProposedApi: true,
  });
  await new Promise((resolve) => terminal.write(screen, resolve));
  const { active } = terminal.buffer;
  const rows = Array.from(
    { length: active.length },
    (_, row) => active.getLine(row).translateToString(true).trimEnd(),
  );
  terminal.dispose();
  return rows.slice(1, rows.findIndex((row) => row.startsWith("<[")));
}

/**
 * Declares tests that run a fixture on each runtime. `check` gets `ask(words, steps, scene)`,
 * and `inspects` and `seesVariables`, which tell what that runtime may look at.
 */
export const testsOf =
  (fixture, starts = STARTS) => (name, check, options = POSIX) =>
    it(
      name,
      options,
      () =>
        forEach(Object.entries(starts), async ([runtime, start]) => {
          const ask = (words, steps, more) =>
            scene([...start, fixture, ...words.split(" ")], {
              respond: reply,
              act: person(...steps),
              ...more,
            });
          try {
            await check({
              ask,
              start,
              inspects: start !== DENO_ENV && start !== DENO_BARE,
              seesVariables: start !== DENO_BARE,
            });
          } catch (cause) {
            throw new Error(`On ${runtime}: ${cause.message}`, { cause });
          }
        }, 7),
    );
