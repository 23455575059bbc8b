// The prompts of other libraries that are running. A call from inside one is part of it.
// Any other call waits until it has ended, so that one key never answers two prompts.
import { builtin } from "./_builtins.ts";
import { now, pause } from "./_clock.ts";
import { override } from "./_override.ts";
import { hasListener } from "./_readers.ts";
import {
  enqueue,
  inTurn,
  POLL_MS,
  type Prompt,
  type Prompts,
  shared,
  type Signal,
} from "./_shared.ts";

/** A prompt that neither reads nor asks for this long may be waiting for the call. */
const IDLE_MS = 10_000;

function prompts(): Prompts {
  return shared().prompts ??= { running: new Set(), turn: Promise.resolve() };
}

/** The running prompts that the caller is inside, from the innermost out. */
export function enclosingPrompts(): Prompt[] {
  const { storage, running } = prompts();
  return storage?.getStore()?.filter((prompt) => running.has(prompt)) ?? [];
}

/** Runs a prompt, so that calls from it and from its callbacks for keys are inside it. */
export async function runAsPrompt<T>(
  own: Pick<Prompt, "options" | "input" | "isFake">,
  run: () => Promise<T>,
): Promise<T> {
  const all = prompts();
  const prompt = { ...own, turn: Promise.resolve(), calls: 0 };
  const lineage = [prompt, ...enclosingPrompts()];
  all.running.add(prompt);
  let restore: (() => void) | undefined;
  try {
    const { AsyncLocalStorage } = await builtin("async_hooks");
    const storage = all.storage ??= new AsyncLocalStorage();
    // A key's callback would have the context in which the stream was opened.
    const emit = own.input.emit.bind(own.input);
    restore = override(
      own.input,
      "emit",
      (...event: [string]) =>
        !all.running.has(prompt) || enclosingPrompts().includes(prompt)
          ? emit(...event)
          : storage.run(lineage, () => emit(...event)),
    );
    return await storage.run(lineage, run);
  } finally {
    restore?.();
    all.running.delete(prompt);
    // While it is on, it makes every promise several times slower on Node 20.
    if (all.running.size === 0) all.storage?.disable();
  }
}

/**
 * Runs `task` after earlier calls and their prompts, unless it is aborted first. It does
 * not wait for a prompt that is reading already, whose callback may have made the call.
 * Then `task` is told so.
 */
export function takeTurn<T>(
  task: (isBeingRead: boolean) => Promise<T>,
  signal: Signal,
): Promise<T | undefined> {
  const inside = enclosingPrompts().filter(({ isFake }) => !isFake);
  const others = () =>
    [...prompts().running]
      .filter((prompt) => !prompt.isFake && !inside.includes(prompt));
  const isRead = () =>
    others().some(({ calls, input }) => calls === 0 && hasListener(input));
  if (isRead()) return inTurn(() => task(true), signal);

  for (const prompt of inside) prompt.calls++;
  return enqueue(inside[0] ?? prompts(), signal, async () => {
    if (isRead()) return await inTurn(() => task(true), signal);
    for (let idleSince = now(); others().length > 0; await pause(POLL_MS)) {
      if (signal?.aborted) return undefined;
      if (isRead() || others().some(({ calls }) => calls > 0)) {
        idleSince = now();
      } else if (now() - idleSince >= IDLE_MS) {
        throw new Error(
          `Cannot ask: a prompt in askWith has not read a key for ${
            IDLE_MS / 1000
          } seconds, and may be waiting for this call; make the call inside it or after it`,
        );
      }
    }
    return await inTurn(() => task(false), signal);
  }).finally(() => inside.forEach((prompt) => prompt.calls--));
}
