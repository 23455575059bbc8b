// @ts-nocheck: tests need no annotations
// Puts a fixture's questions to a scripted person, on every runtime at once.
import { it } from "@std/testing/bdd";
import { setTimeout as pause } from "node:timers/promises";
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

const STARTS = { ...RUNTIMES, ...BY_PS, "deno with --allow-env": DENO_ENV };

/** A terminal at the far end of a link with this round trip. */
export const lagging = (ms) => ({
  respond: (far) => pause(ms).then(() => reply(far)),
});

export const MUTE = { respond() {} };

/**
 * Declares tests that run a fixture on each runtime. `check` gets `ask(words, steps, scene)`,
 * and `inspects`, which tells whether that runtime may look at the processes.
 */
export const testsOf = (fixture) => (name, check, options = POSIX) =>
  it(
    name,
    options,
    () =>
      forEach(Object.entries(STARTS), async ([runtime, start]) => {
        const ask = (words, steps, more) =>
          scene([...start, fixture, ...words.split(" ")], {
            respond: reply,
            act: person(...steps),
            ...more,
          });
        try {
          await check({ ask, start, inspects: start !== DENO_ENV });
        } catch (cause) {
          throw new Error(`On ${runtime}: ${cause.message}`, { cause });
        }
      }, 7),
  );
