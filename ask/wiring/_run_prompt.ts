// Hands the person's terminal to a prompt library, once they are known to be there.
//
// This file is loaded late, by _late.ts or the npm build's copy of it, so all that it
// exports must be asynchronous.
import { fakeOf } from "../../internal/_fake.ts";
import type { Host } from "../../internal/_host.ts";
import type { Person } from "../../probe/_person.ts";
import { byteStreams } from "../../system/_byte_streams.ts";
import { now } from "../../system/_clock.ts";
import { fakeStreams } from "../../system/_fake_streams.ts";
import { CANNOT_OPEN } from "../../system/_keyboard.ts";
import { runAsPrompt } from "../../system/_turns.ts";
import { shared } from "../../system/_shared.ts";
import {
  lendWindow,
  openStreams,
  standardStreams,
  type Streams,
} from "../../system/_streams.ts";
import { runOnTerminal } from "./_run_machine.ts";
import { isPlain, onTerminal } from "./_terminal_host.ts";
import { type Turn, withPerson } from "./_with_person.ts";
import { waitMachine } from "../machines/_wait.ts";
import type { AskOptions } from "../options.ts";

/** Calls `prompt` if a person is there, and closes what was opened for it. */
export async function runPrompt(
  prompt: (io: never, style: { isPlain: boolean }) => unknown,
  given: AskOptions,
): Promise<unknown> {
  const started = await withPerson(
    given,
    async (turn) => {
      const { person, options: { signal, ...options } } = turn;
      const streams = await waitAndOpen(turn);
      if (typeof streams !== "object") return streams;
      const { input, output, failure = new Promise(() => {}) } = streams;
      const io = {
        input,
        output,
        stdin: input,
        stdout: output,
        ...byteStreams(streams),
      };
      const style = { isPlain: isPlain(hostFor(person, streams)) };
      const isFake = !!fakeOf(person.host);

      const returnWindow = lendWindow(output, isFake);
      const result = runAsPrompt({ options, input, isFake }, async () => {
        if (signal?.aborted) return undefined;
        return await Promise.race([prompt(io as never, style), failure]);
      }).finally(() => {
        if (!isFake) shared().lastAskedAt = now();
        returnWindow();
        streams.close();
      });
      return { result };
    },
  );
  return await started?.result;
}

/** Opens the terminal if a person is there, and gives a host that answers for it. */
export function openForPerson(
  options: AskOptions,
): Promise<Streams & { host: Host } | undefined> {
  return withPerson(options, async (turn) => {
    const { person } = turn;
    if (fakeOf(person.host)) return "A fake host has no terminal to open.";
    // The caller may yet stop the reader, before it prompts.
    const streams = person.isBeingRead
      ? await streamsFor(person)
      : await waitAndOpen(turn);
    if (typeof streams !== "object") return streams;
    return { ...streams, host: hostFor(person, streams) };
  }, { route: "terminal" });
}

async function waitAndOpen(
  { person, options: { signal }, previous }: Turn,
): Promise<Streams | string | undefined> {
  const fake = fakeOf(person.host);
  if (fake) return await fakeStreams(fake, person.host.size?.("stderr"));
  const wait = waitMachine(shared().lastAskedAt);
  const ending = await runOnTerminal(person, () => wait, { signal, previous });
  if (typeof ending === "string") return ending;
  return ending.outcome && await streamsFor(person);
}

async function streamsFor({ keys }: Person): Promise<Streams | string> {
  if (keys.mayUseStdin) return standardStreams();
  return await openStreams(keys.terminal!)
    .catch(() => CANNOT_OPEN);
}

function hostFor({ host }: Person, { output }: Streams): Host {
  return onTerminal(
    host,
    () => ({ columns: output.columns, rows: output.rows }),
  );
}
