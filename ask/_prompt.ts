// Hands the person's terminal to a prompt library, once they are known to be there.
//
// The npm build loads this file late, as it does _ask.ts, so all that it exports must be
// asynchronous.
import { fakeOf } from "../internal/_fake.ts";
import { globals } from "../internal/_globals.ts";
import type { Host } from "../internal/_host.ts";
import { canAnimate } from "../policy/can_animate.ts";
import { charset } from "../policy/charset.ts";
import type { Person } from "../probe/_person.ts";
import { now, pause } from "../system/_clock.ts";
import { fakeStreams } from "../system/_fake_streams.ts";
import { shared } from "../system/_shared.ts";
import { openStreams, type Streams } from "../system/_streams.ts";
import { converse } from "./_listen.ts";
import { reach } from "./_reach.ts";
import { waitAfter } from "./_wait.ts";
import type { AskOptions } from "./options.ts";

/** A prompt has begun to read after this long, so that the next question will see it. */
const START_MS = 50;

/** Calls `prompt` if a person is there, and closes what was opened for it. */
export async function runPrompt(
  prompt: (streams: never, style: { isPlain: boolean }) => unknown,
  options: AskOptions,
): Promise<unknown> {
  const started = await reach(options, async (person) => {
    const streams = await waitAndOpen(person, options);
    if (typeof streams !== "object") return streams;
    const { input, output, close, failure = new Promise(() => {}) } = streams;

    async function run(): Promise<unknown> {
      if (options.signal?.aborted) return undefined;
      const host = hostFor(person, streams as Streams);
      const isPlain = !canAnimate(host, { stream: "stderr" }) ||
        charset(host) !== "unicode";
      const answer = prompt({ input, output } as never, { isPlain });
      return await Promise.race([answer, failure]);
    }
    const result = run().finally(() => {
      if (!fakeOf(person.host)) shared().lastAskedAt = now();
      close();
    });
    await Promise.race([Promise.allSettled([result]), pause(START_MS)]);
    return { result };
  });
  return await started?.result;
}

/** Opens the terminal if a person is there, and gives a host that answers for it. */
export function openForPerson(
  options: AskOptions,
): Promise<Streams & { host: Host } | undefined> {
  return reach(options, async (person) => {
    if (fakeOf(person.host)) return "A fake host has no terminal to open.";
    // The caller may yet stop the reader, before it prompts.
    const streams = person.isBeingRead
      ? await streamsFor(person)
      : await waitAndOpen(person, options);
    if (typeof streams !== "object") return streams;
    return { ...streams, host: hostFor(person, streams) };
  }, "terminal");
}

async function waitAndOpen(
  person: Person,
  { signal }: AskOptions,
): Promise<Streams | string | undefined> {
  if (fakeOf(person.host)) return await streamsFor(person);
  const { lastAskedAt } = shared();
  const outcome = await converse(person, waitAfter(lastAskedAt), signal);
  return typeof outcome === "object" ? await streamsFor(person) : outcome;
}

async function streamsFor({ host, keys }: Person): Promise<Streams | string> {
  const fake = fakeOf(host);
  if (fake) return await fakeStreams(fake.keys, host.size?.("stderr"));
  if (keys.mayUseStdin) {
    const { stdin, stderr } = globals.process!;
    return { input: stdin, output: stderr, close() {} };
  }
  return await openStreams(keys.terminal!)
    .catch(() => "The terminal cannot be opened.");
}

/** The person's host, with these streams in place of the standard ones. */
function hostFor({ host }: Person, { output }: Streams): Host {
  const { typed: _, ...probed } = host.probed ?? {};
  return {
    ...host,
    isTTY: { stdin: true, stdout: true, stderr: true },
    size: () => ({ columns: output.columns, rows: output.rows }),
    probed,
  };
}
