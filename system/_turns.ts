// Calls take turns at the keyboard, so that one key never answers two of them. A prompt
// keeps its turn until it has ended, and lends it to the calls that are made inside it.
import { builtin } from "./_builtins.ts";
import { now, pause } from "./_clock.ts";
import { override } from "./_override.ts";
import { hasListener } from "./_readers.ts";
import { type Call, type Prompt, shared, type Signal } from "./_shared.ts";

/** How often a waiting call looks at its signal, and at the prompts ahead of it. */
const POLL_MS = 50;

/** The echo is on for this long, before the keyboard is held again. */
const HOLD_AGAIN_MS = 20;

/** A prompt that neither reads nor asks for this long may be waiting for the call. */
const IDLE_MS = 10_000;

/** The running prompts that the caller is inside, from the innermost out. */
export function enclosingPrompts(): Prompt[] {
  const { storage, prompts } = shared();
  return storage?.getStore()?.filter((prompt) => prompts.has(prompt)) ?? [];
}

/** Runs a prompt, so that calls from it and from its callbacks for keys are inside it. */
export async function runAsPrompt<T>(
  prompt: Prompt,
  run: () => Promise<T>,
): Promise<T> {
  const state = shared();
  const { input } = prompt;
  const lineage = [prompt, ...enclosingPrompts()];
  state.prompts.add(prompt);
  let restore: (() => void) | undefined;
  try {
    const { AsyncLocalStorage } = await builtin("async_hooks");
    const storage = state.storage ??= new AsyncLocalStorage();
    if (input) {
      // A key's callback would have the context in which the stream was opened.
      const emit = input.emit.bind(input);
      const emitInside = (...event: [string]) =>
        !state.prompts.has(prompt) || enclosingPrompts().includes(prompt)
          ? emit(...event)
          : storage.run(lineage, () => emit(...event));
      restore = override(input, "emit", emitInside);
    }
    return await storage.run(lineage, run);
  } finally {
    restore?.();
    state.prompts.delete(prompt);
    // While it is on, it makes every promise several times slower on Node 20.
    if (state.prompts.size === 0) state.storage?.disable();
  }
}

/** The prompts that must end before this call has its turn. */
function promptsAhead({ inside }: Pick<Call, "inside">): Prompt[] {
  return [...shared().prompts]
    .filter((prompt) => !prompt.isFake && !inside.includes(prompt));
}

function hasCalls(prompt: Prompt): boolean {
  const { calls, asking } = shared();
  return [...calls, asking].some((call) => call?.inside.includes(prompt));
}

function isReading(prompt: Prompt): boolean {
  return !!prompt.input && !hasCalls(prompt) && hasListener(prompt.input);
}

/**
 * Runs `task` after earlier calls, their prompts and a probe's query, unless it is aborted
 * first. It does not wait for a prompt that is reading already, whose callback may have
 * made the call. Then `task` is told so.
 */
export async function takeTurn<T>(
  task: (isBeingRead: boolean) => Promise<T>,
  signal: Signal,
): Promise<T | undefined> {
  const state = shared();
  let finish = () => {};
  const done = new Promise<void>((resolve) => finish = resolve);
  const call = { inside: enclosingPrompts(), done };
  if (promptsAhead(call).some(isReading)) return await task(true);

  state.calls.add(call);
  try {
    await waitForTurn(call, signal);
    const queried = state.query?.then(() => true);
    while (queried && !signal?.aborted) {
      if (await Promise.race([queried, pause(POLL_MS)])) break;
    }
    return signal?.aborted ? undefined : await task(false);
  } finally {
    state.calls.delete(call);
    if (state.asking === call) state.asking = undefined;
    finish();
  }
}

/** Resolves once the call has the keyboard, or is aborted. */
async function waitForTurn(call: Call, signal: Signal): Promise<void> {
  const state = shared();
  for (let idleSince = now(); !signal?.aborted;) {
    const next = state.asking ??
      [...state.calls].find((one) => promptsAhead(one).length === 0);
    if (next === call) {
      state.asking = call;
      return;
    }

    // To hold the keyboard between calls is not to ask.
    const isBusy = !!next && state.calls.has(next);
    if (!isBusy && now() - idleSince >= IDLE_MS) {
      throw new Error(
        `Cannot ask: an earlier call's prompt or validate has not read a key for ${
          IDLE_MS / 1000
        } seconds, and may be waiting for this call; make the call inside it or after it`,
      );
    }
    if (isBusy && !signal) await next.done;
    else await Promise.race([pause(POLL_MS), ...next ? [next.done] : []]);
    if (isBusy || promptsAhead(call).some(isReading)) idleSince = now();
  }
}

/**
 * From inside a prompt, gives `hold` the keyboard whenever nothing else needs it, until
 * `isOver`. `hold` must return once `mustEnd` says so, and may return sooner.
 */
export async function betweenCalls(
  isOver: () => boolean,
  hold: (mustEnd: () => boolean) => Promise<void>,
): Promise<void> {
  const state = shared();
  const inside = enclosingPrompts();
  const mustEnd = () =>
    isOver() || promptsAhead({ inside }).length > 0 ||
    [...state.calls].some((call) => promptsAhead(call).length === 0);

  while (!isOver()) {
    if (!state.asking && state.probes.size === 0 && !mustEnd()) {
      const held = hold(mustEnd).finally(() => state.asking = undefined);
      state.asking = { inside, done: held.catch(() => {}) };
      await held;
    }
    if (!isOver()) await pause(HOLD_AGAIN_MS);
  }
}
